// The customs of partners, by which a club player reads a play and expects to be read.

import { openSuits } from '../arms';
import { DEFER, tileIn } from '../move';
import { Position, POSITION_BYTES } from '../position';
import { lackedSuits } from '../room';
import { partnerOf, rules, seatAfter, sideOf } from '../rules';
import { highEnd, lowEnd, sizeOf, suitOf } from '../tiles';

// How much each custom counts.
const OPENS_LONG_SUIT = 2;
const KEEPS_PARTNERS_OPENING = 2;
const PRESSES_RIVALS_PASS = 2;
const COVERS_RIVALS_OPENING = 1;

const line = changetype<Position>(memory.data(POSITION_BYTES, 8));

/** A position of which only the line is set, as the play leaves it. It is good until the next call. */
export function lineAfter(position: Position, move: i32): Position {
  line.arms = position.arms;
  line.played = position.played;
  line.spinnerDue = position.spinnerDue;
  line.lay(move);
  return line;
}

function suitsOfTile(tile: i32): u32 {
  return (1 << highEnd(tile)) | (1 << lowEnd(tile));
}

export function lackedByPartner(position: Position): u32 {
  return rules.sides < rules.seats ? lackedSuits(position.room(partnerOf(position.turn))) : 0;
}

/** Whether a play leaves a number on which the partner has passed. */
export function leavesPartnersPass(position: Position, move: i32): bool {
  return (
    move != DEFER && (openSuits(lineAfter(position, move).arms) & lackedByPartner(position)) != 0
  );
}

function bearsLongestSuit(hand: TileSet, tile: i32): bool {
  let longest = 0;
  for (let pip = 0; pip < SUITS; pip++) longest = max(longest, sizeOf(hand & suitOf(pip)));
  return max(sizeOf(hand & suitOf(highEnd(tile))), sizeOf(hand & suitOf(lowEnd(tile)))) == longest;
}

/** How well a play keeps all customs but the partner's pass. Only differences mean anything. */
export function customsKept(position: Position, move: i32): i32 {
  const seat = position.turn;
  if (move == DEFER) return OPENS_LONG_SUIT;
  if (!position.played) {
    return OPENS_LONG_SUIT * i32(bearsLongestSuit(position.hand(seat), tileIn(move)));
  }
  const open = openSuits(lineAfter(position, move).arms);
  let kept = PRESSES_RIVALS_PASS * i32((open & lackedSuits(position.room(seatAfter(seat)))) != 0);
  if (open & suitsOfTile(position.firstTile)) {
    if (sideOf(position.firstPlayer) != sideOf(seat)) kept -= COVERS_RIVALS_OPENING;
    else if (position.firstPlayer != seat) kept += KEEPS_PARTNERS_OPENING;
  }
  return kept;
}
