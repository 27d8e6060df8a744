// What a person may notice about a play. It reads only what the seat to move can see.

import { armCount, endAt, openSuits, pipOf, totalWorth, worthOf } from '../arms';
import { suitsOf } from '../clues';
import { MOST_ADDED, tilesAdding } from '../counts';
import { DEFER, tileIn } from '../move';
import { MAX_PLAYS, moveAt } from '../plays';
import { PLAYS } from '../policy';
import { Position } from '../position';
import { lackedSuits } from '../room';
import { Count, partnerOf, rules, seatAfter, sideOf } from '../rules';
import { countsFor, nextScoringCount, pointsFor } from '../scores';
import { bearing, doubles, has, highEnd, lowEnd, only, sizeOf, suitOf, wholeSet } from '../tiles';
import { customsKept, lackedByPartner, lineAfter } from './customs';

const enum Trait {
  Double,
  Pips,
  HighEnd,
  /** Its other tiles that fit the ends. */
  OwnOptions,
  NumbersKept,
  EndsNextLacks,
  EndsPartnerLacks,
  /** The tiles that the next seat may hold and could play. */
  RepliesLeft,
  Points,
  /** The count that the next seat is likely to make. */
  Risk,
  Customs,
  /** The ends that the partner has shown, less those that the next seat has. */
  EndsShown,
  Defers,
  DefersWithDouble,
}
export const TRAITS = 14;
export const ROW_BYTES = TRAITS * 8;

const ROWS = memory.data(MAX_PLAYS * ROW_BYTES, 8);

/** A search's budget counts these. */
export let playsRead: u32 = 0;

export function cell(row: usize, index: i32): f64 {
  return load<f64>(row + (index << 3));
}

export function setCell(row: usize, index: i32, value: f64): void {
  store<f64>(row + (index << 3), value);
}

export function dot(row: usize, other: usize): f64 {
  let sum = 0.0;
  for (let trait = 0; trait < TRAITS; trait++) sum += cell(row, trait) * cell(other, trait);
  return sum;
}

/** The row that `readPlays` wrote for one of `PLAYS`. */
export function traitsAt(index: i32): usize {
  return ROWS + index * ROW_BYTES;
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

/** In points of a game to 100. */
function readCount(position: Position, line: Position, nextMayHold: TileSet, row: usize): void {
  const seat = position.turn;
  const worth: f64 = rules.count == Count.FivesAndThrees ? 4 : 1;
  const points = countsFor(position.scores, sideOf(seat), pointsFor(line.count()));
  const meanReply = (replyPoints(line, nextMayHold) as f64) / max(sizeOf(nextMayHold), 1);
  setCell(row, Trait.Points, worth * points);
  setCell(row, Trait.Risk, worth * meanReply * min(sizeOf(position.hand(seatAfter(seat))), 4));
}

function readPlay(position: Position, move: i32, row: usize): void {
  const seat = position.turn;
  const next = seatAfter(seat);
  const tile = tileIn(move);
  setCell(row, Trait.Customs, customsKept(position, move));
  const line = lineAfter(position, move);
  const open = openSuits(line.arms);
  const kept = position.hand(seat) & ~only(tile);
  const nextLacks = lackedSuits(position.room(next));
  const nextMayHold = wholeSet() & ~line.played & ~kept & ~bearing(nextLacks);
  const partnerShown = rules.sides < rules.seats ? suitsOf(position.shown, partnerOf(seat)) : 0;
  const nextShown = suitsOf(position.shown, next);
  setCell(row, Trait.Double, f64(has(doubles, tile)));
  setCell(row, Trait.Pips, highEnd(tile) + lowEnd(tile));
  setCell(row, Trait.HighEnd, highEnd(tile));
  setCell(row, Trait.OwnOptions, sizeOf(kept & bearing(open)));
  setCell(row, Trait.NumbersKept, numbersIn(kept));
  setCell(row, Trait.EndsNextLacks, popcnt(open & nextLacks));
  setCell(row, Trait.EndsPartnerLacks, popcnt(open & lackedByPartner(position)));
  setCell(row, Trait.RepliesLeft, sizeOf(nextMayHold & bearing(open)));
  setCell(row, Trait.EndsShown, (popcnt(open & partnerShown) - popcnt(open & nextShown)) as i32);
  if (rules.count) readCount(position, line, nextMayHold, row);
}

/** Writes the traits of the first `count` of `PLAYS`. */
export function readPlays(position: Position, count: i32): void {
  playsRead += count;
  for (let index = 0; index < count; index++) {
    const row = traitsAt(index);
    for (let trait = 0; trait < TRAITS; trait++) setCell(row, trait, 0);
    if (moveAt(PLAYS, index) == DEFER) {
      setCell(row, Trait.Defers, 1);
      setCell(row, Trait.DefersWithDouble, f64((position.hand(position.turn) & doubles) != 0));
    } else {
      readPlay(position, moveAt(PLAYS, index), row);
    }
  }
}
