// Ways of choosing a play. Each reads only what the seat to move can see.

import { armCount, endAt, openSuits, pipOf, totalWorth, worthOf } from '../arms';
import { suitsOf } from '../clues';
import { MOST_ADDED, tilesAdding } from '../counts';
import { DEFER, tileIn } from '../move';
import { moveAt } from '../plays';
import { PLAYS } from '../policy';
import { Position } from '../position';
import { lackedSuits } from '../room';
import { Count, partnerOf, rules, seatAfter, sideOf } from '../rules';
import { countsFor, nextScoringCount, pointsFor } from '../scores';
import { bearing, doubles, has, highEnd, lowEnd, only, sizeOf, suitOf, wholeSet } from '../tiles';
import { customsKept, lackedByPartner, lineAfter } from './customs';

export const enum Habit {
  /** The tile with the most pips. */
  Greedy,
  /** The sum of the beginners' tips, to the letter. */
  Tips,
  /** The same tips, weighed by eye. */
  LooseTips,
  /** The customs of partners, and a little care for one's own hand. */
  Customs,
  /** The net's choice. */
  Strong,
}
export const HABITS = 5;

/** Beyond any merit of a tile. */
const DECISIVE = 1000.0;

/** The plays weighed by any habit but `Strong`. A search's budget counts them. */
export let playsWeighed: u32 = 0;

/** What the count of `line` is worth to a seat, in points of a game to 100. */
function countWorth(position: Position, line: Position, seat: i32): f64 {
  if (!rules.count) return 0;
  return pointWorth() * countsFor(position.scores, sideOf(seat), pointsFor(line.count()));
}

function pointWorth(): f64 {
  return rules.count == Count.FivesAndThrees ? 4 : 1;
}

/** The points of every reply that these tiles have to the line, added up. */
function replyPoints(line: Position, tiles: TileSet): i32 {
  let sum = 0;
  for (let arm = 0, open = armCount(line.arms), all = totalWorth(line.arms); arm < open; arm++) {
    const end = endAt(line.arms, arm);
    const rest = all - worthOf(end);
    let count = nextScoringCount(rest);
    for (; count <= rest + MOST_ADDED; count = nextScoringCount(count + 1)) {
      sum += pointsFor(count) * sizeOf(tiles & tilesAdding(pipOf(end), count - rest));
    }
  }
  return sum;
}

function numbersIn(tiles: TileSet): i32 {
  let numbers = 0;
  for (let pip = 0; pip < SUITS; pip++) numbers += i32((tiles & suitOf(pip)) != 0);
  return numbers;
}

/** The tips have the weights of `src/players/tips.ts`. */
function tipsMerit(position: Position, move: i32): f64 {
  const seat = position.turn;
  const next = seatAfter(seat);
  const tile = tileIn(move);
  const line = lineAfter(position, move);
  const open = openSuits(line.arms);
  const kept = position.hand(seat) & ~only(tile);
  const nextLacks = lackedSuits(position.room(next));
  const nextMayHold = wholeSet() & ~line.played & ~kept & ~bearing(nextLacks);
  const endsLacked = (popcnt(open & nextLacks) - popcnt(open & lackedByPartner(position))) as i32;
  const merit =
    5.0 * has(doubles, tile) +
    0.35 * (highEnd(tile) + lowEnd(tile)) +
    1.5 * sizeOf(kept & bearing(open)) +
    1.0 * numbersIn(kept) +
    3.0 * endsLacked -
    0.5 * sizeOf(nextMayHold & bearing(open));
  if (!rules.count) return merit;
  const meanReply = (replyPoints(line, nextMayHold) as f64) / max(sizeOf(nextMayHold), 1);
  const risk = pointWorth() * meanReply * min(sizeOf(position.hand(next)), 4);
  return merit + countWorth(position, line, seat) - risk / 2;
}

function customsMerit(position: Position, move: i32): f64 {
  const seat = position.turn;
  const tile = tileIn(move);
  const customs = customsKept(position, move);
  const line = lineAfter(position, move);
  const open = openSuits(line.arms);
  const partnersSuits = rules.sides < rules.seats ? suitsOf(position.shown, partnerOf(seat)) : 0;
  return (
    1.5 * customs +
    1.0 * popcnt(open & partnersSuits) -
    1.0 * popcnt(open & suitsOf(position.shown, seatAfter(seat))) +
    3.0 * has(doubles, tile) +
    0.2 * (highEnd(tile) + lowEnd(tile)) +
    1.5 * sizeOf(position.hand(seat) & ~only(tile) & bearing(open)) +
    countWorth(position, line, seat)
  );
}

/** What a habit other than `Strong` thinks of a play, in points. */
export function meritOf(habit: Habit, position: Position, move: i32): f64 {
  playsWeighed++;
  if (move == DEFER) {
    const opens = habit == Habit.Greedy || (position.hand(position.turn) & doubles) != 0;
    return opens ? -DECISIVE : DECISIVE;
  }
  const tile = tileIn(move);
  if (habit == Habit.Greedy) return highEnd(tile) + lowEnd(tile) + 0.1 * highEnd(tile);
  return habit == Habit.Customs ? customsMerit(position, move) : tipsMerit(position, move);
}

/** The index of that habit's choice among the first `count` of `PLAYS`. */
export function favouriteOf(habit: Habit, position: Position, count: i32): i32 {
  let best = 0;
  let bestMerit = -Infinity;
  for (let index = 0; index < count; index++) {
    const merit = meritOf(habit, position, moveAt(PLAYS, index));
    best = select(index, best, merit > bestMerit);
    bestMerit = max(merit, bestMerit);
  }
  return best;
}
