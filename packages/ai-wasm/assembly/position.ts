import {
  armAt,
  BARE,
  DOUBLE,
  NO_ARMS,
  openSuits,
  SINGLE,
  SPINNER,
  totalWorth,
  withArm,
} from './arms';
import { tileAt } from './order';
import { EACH_SUIT, roomAfterPlaying, roomWhenStuck } from './room';
import { seatAfter, sideOf, Table } from './table';
import {
  bearing,
  bit,
  heavierThan,
  heaviestOf,
  highEnd,
  lowEnd,
  pipsIn,
  sizeOf,
  TILE_COUNT,
} from './tiles';

// A move is a tile in its low five bits and an arm above them, or one of these.
export const DRAW = 128;
export const PASS = 129;

export const NOBODY = -1;
const IN_PLAY = -2;

export const POSITION_BYTES = 104;

/** A hand in play, with every tile known. The engine's rules, on bitboards. */
@unmanaged
export class Position {
  // Room for what `hand`, `score` and `room` index by seat or side.
  hands01: u64;
  hands23: u64;
  scores01: u64;
  scores23: u64;
  room0: u64;
  room1: u64;
  room2: u64;
  room3: u64;

  played: u32;
  /** Tiles that a forced opening shows were not dealt, until somebody draws. */
  buried: u32;
  arms: u32;
  /** For each seat, in one byte, the suits that it has left open. */
  shown: u32;
  turn: i32;
  passes: i32;
  /** The slot of the order that is drawn next. */
  nextDraw: i32;
  winner: i32;
  forced: bool;
  spinnerDue: bool;

  @inline hand(seat: i32): u32 {
    return load<u32>(changetype<usize>(this) + (seat << 2));
  }

  @inline setHand(seat: i32, tiles: u32): void {
    store<u32>(changetype<usize>(this) + (seat << 2), tiles);
  }

  @inline score(side: i32): i32 {
    return load<i32>(changetype<usize>(this) + (side << 2), 16);
  }

  @inline setScore(side: i32, points: i32): void {
    store<i32>(changetype<usize>(this) + (side << 2), points, 16);
  }

  @inline room(seat: i32): u64 {
    return load<u64>(changetype<usize>(this) + (seat << 3), 32);
  }

  @inline setRoom(seat: i32, room: u64): void {
    store<u64>(changetype<usize>(this) + (seat << 3), room, 32);
  }

  @inline get isOver(): bool {
    return this.winner != IN_PLAY;
  }

  @inline copyFrom(other: Position): void {
    for (let at = 0; at < POSITION_BYTES; at += 8) {
      store<u64>(changetype<usize>(this) + at, load<u64>(changetype<usize>(other) + at));
    }
  }

  clearScores(): void {
    this.scores01 = 0;
    this.scores23 = 0;
  }

  /** Deals from the order, keeping the scores. With `NOBODY` to lead, the heaviest tile opens. */
  deal(leader: i32): void {
    let slot = 0;
    let dealt: u32 = 0;
    for (let seat = 0; seat < Table.seats; seat++) {
      let tiles: u32 = 0;
      for (let count = Table.handSize; count > 0; count--) tiles |= bit(tileAt(slot++));
      this.setHand(seat, tiles);
      this.setRoom(seat, (Table.handSize as u64) * EACH_SUIT);
      dealt |= tiles;
    }
    this.played = this.buried = this.shown = 0;
    this.arms = NO_ARMS;
    this.passes = 0;
    this.nextDraw = slot;
    this.winner = IN_PLAY;
    this.spinnerDue = Table.hasSpinner;
    this.forced = leader == NOBODY;
    this.turn = max(leader, 0);
    if (!this.forced) return;
    const top = bit(heaviestOf(dealt));
    while (!(this.hand(this.turn) & top)) this.turn++;
  }

  /** The total of the ends. A lone double shows on both arms, but counts once. */
  @inline count(): i32 {
    return sizeOf(this.played) == 1 ? pipsIn(this.played) : totalWorth(this.arms);
  }

  /** A side's total, less the mean of the others'. */
  lead(side: i32): f32 {
    let total = 0;
    for (let each = 0; each < Table.sides; each++) total += this.score(each);
    const own = this.score(side);
    return (own as f32) - ((total - own) as f32) / ((Table.sides - 1) as f32);
  }

  apply(move: i32): void {
    if (move < DRAW) this.play(move);
    else this.drawOrPass();
  }

  /** Takes the draws and passes that are due, until a seat can play or the hand is over. */
  @inline skipToPlay(): void {
    if (!this.played) return;
    const fitting = bearing(openSuits(this.arms));
    while (!this.isOver && !(this.hand(this.turn) & fitting)) this.drawOrPass();
  }

  /** Changes the line alone, so it can follow a hand whose tiles are not known. */
  @inline lay(move: i32): void {
    const tile = move & 31;
    const high = highEnd(tile);
    const low = lowEnd(tile);
    let kind = SINGLE;
    if (Table.countsFives && high == low) {
      kind = this.spinnerDue ? SPINNER : DOUBLE;
      this.spinnerDue = false;
    }
    if (this.played) {
      const arm = move >> 5;
      const covered = armAt(this.arms, arm);
      const pip = covered & 7;
      let arms = withArm(this.arms, arm, (high + low - pip) | kind);
      if (covered >= SPINNER && armAt(arms, arm ^ 1) < SPINNER) {
        arms = (arms & 0xffff) | ((BARE | pip) * 0x01010000);
      }
      this.arms = arms;
    } else {
      this.arms = withArm(withArm(NO_ARMS, 0, high | kind), 1, low | kind);
      if (this.forced) this.buried = heavierThan(tile);
    }
    this.played |= bit(tile);
  }

  play(move: i32): void {
    const seat = this.turn;
    const tile = move & 31;
    const kept = this.hand(seat) & ~bit(tile);
    this.lay(move);
    this.setHand(seat, kept);
    this.setRoom(seat, roomAfterPlaying(this.room(seat), highEnd(tile), lowEnd(tile)));
    this.shown |= bit((armAt(this.arms, move >> 5) & 7) + (seat << 3));
    this.passes = 0;
    this.turn = seatAfter(seat);
    if (Table.countsFives) {
      const count = this.count();
      const side = sideOf(seat);
      this.setScore(side, this.score(side) + select(count, 0, (count as u32) % 5 == 0));
      if (this.score(side) >= Table.target) {
        this.winner = seat;
        return;
      }
    }
    if (!kept) this.payOut(seat, false);
  }

  drawOrPass(): void {
    const seat = this.turn;
    const room = roomWhenStuck(this.room(seat), openSuits(this.arms));
    if (Table.draws && this.nextDraw < TILE_COUNT) {
      this.setHand(seat, this.hand(seat) | bit(tileAt(this.nextDraw++)));
      this.setRoom(seat, room + EACH_SUIT);
      this.buried = 0;
    } else {
      this.setRoom(seat, room);
      this.turn = seatAfter(seat);
      if (++this.passes == Table.seats) this.settleLock();
    }
  }

  private sidePips(side: i32): i32 {
    let tiles: u32 = 0;
    for (let seat = side; seat < Table.seats; seat += Table.sides) tiles |= this.hand(seat);
    return pipsIn(tiles);
  }

  private payOut(winner: i32, lessOwn: bool): void {
    const side = sideOf(winner);
    let award = lessOwn ? -this.sidePips(side) : 0;
    for (let other = 0; other < Table.sides; other++) {
      if (other != side) award += this.sidePips(other);
    }
    if (Table.countsFives) award = ((award + 2) / 5) * 5;
    this.setScore(side, this.score(side) + award);
    this.winner = winner;
  }

  private settleLock(): void {
    let fewest = i32.MAX_VALUE;
    let winner = NOBODY;
    for (let side = 0; side < Table.sides; side++) {
      const pips = this.sidePips(side);
      if (pips <= fewest) winner = pips < fewest ? side : NOBODY;
      fewest = min(fewest, pips);
    }
    this.winner = NOBODY;
    if (winner == NOBODY) return;
    const partner = winner + Table.sides;
    if (partner < Table.seats && pipsIn(this.hand(partner)) < pipsIn(this.hand(winner))) {
      winner = partner;
    }
    this.payOut(winner, Table.lockPaysDifference);
  }

  /** The seat that opens the next hand with any tile. */
  nextLeader(): i32 {
    return Table.winnerOpens ? this.winner : NOBODY;
  }
}
