// The rules, as the engine has them. A seat's train has the seat's number, and the Mexican train is last.

import { MAX_SEATS, mustCover, seats, startsWithTrain, suits } from './rules';
import { Tiles, TILES_BYTES, tilesAt } from './tiles';

/** A play is its train, and the number that the train then shows. */
export function playOf(train: i32, next: i32): i32 {
  return (train << 4) | next;
}
export const DRAW = -1;
export const PASS = -2;
export const STOP = -3;
/** Thirteen tiles on each of nine trains, and `stop`. */
export const MAX_MOVES = 128;

// The arrays that follow a position's fields.
const ENDS = 32;
const OPEN_DOUBLES = ENDS + 16;
const SIZES = OPEN_DOUBLES + 16;
const LACKS = SIZES + 16;
const UNLAID = LACKS + 16;
const HANDS = UNLAID + TILES_BYTES;
export const POSITION_BYTES = HANDS + MAX_SEATS * TILES_BYTES;

/** Drawn from the end, each as `high << 4 | low`. Copies of a position share it. */
export const BONEYARD = memory.data(96);

@unmanaged
export class Position {
  turn: i32;
  /** How many turns have ended. */
  turns: i32;
  /** A bit for each marked train. */
  marked: i32;
  boneyardSize: i32;
  openDoubleCount: i32;
  hasDrawn: bool;
  mayStop: bool;

  private at(offset: i32): usize {
    return changetype<usize>(this) + offset;
  }

  get unlaid(): Tiles {
    return tilesAt(this.at(UNLAID));
  }

  handOf(seat: i32): Tiles {
    return tilesAt(this.at(HANDS + seat * TILES_BYTES));
  }

  endOf(train: i32): i32 {
    return load<u8>(this.at(ENDS + train));
  }

  setEnd(train: i32, suit: i32): void {
    store<u8>(this.at(ENDS + train), suit);
  }

  sizeOf(seat: i32): i32 {
    return load<u8>(this.at(SIZES + seat));
  }

  setSize(seat: i32, size: i32): void {
    store<u8>(this.at(SIZES + seat), size);
  }

  /** A bit for each number that everyone knows the seat not to hold. */
  lacksOf(seat: i32): i32 {
    return load<u16>(this.at(LACKS + (seat << 1)));
  }

  setLacks(seat: i32, numbers: i32): void {
    store<u16>(this.at(LACKS + (seat << 1)), numbers);
  }

  openDouble(index: i32): i32 {
    return load<u8>(this.at(OPEN_DOUBLES + index));
  }

  addOpenDouble(train: i32): void {
    store<u8>(this.at(OPEN_DOUBLES + this.openDoubleCount++), train);
  }

  clear(): void {
    memory.fill(this.at(0), 0, POSITION_BYTES);
  }

  copy(other: Position): void {
    // `memory.copy` is a call out of the module, which costs more than these few bytes.
    for (let offset = 0; offset < HANDS + seats * TILES_BYTES; offset += 16) {
      v128.store(this.at(offset), v128.load(other.at(offset)));
    }
  }

  isMarked(train: i32): bool {
    return ((this.marked >> train) & 1) != 0;
  }

  get isFirstRound(): bool {
    return startsWithTrain && this.turns < seats;
  }

  trainsOpenTo(seat: i32): i32 {
    if (this.isFirstRound) return 1 << seat;
    if (this.openDoubleCount > 0) return 1 << this.openDouble(0);
    return (1 << seat) | (1 << seats) | this.marked;
  }

  numbersShownBy(trains: i32): i32 {
    let numbers = 0;
    for (; trains; trains &= trains - 1) numbers |= 1 << this.endOf(ctz(trains));
    return numbers;
  }

  numbersOpenTo(seat: i32): i32 {
    return this.numbersShownBy(this.trainsOpenTo(seat));
  }

  canPlay(seat: i32): bool {
    return (this.handOf(seat).numbers() & this.numbersOpenTo(seat)) != 0;
  }

  /** Writes the plays of the seat to move as bytes, and gives their count. */
  listPlays(list: usize): i32 {
    const hand = this.handOf(this.turn);
    let count = 0;
    for (let trains = this.trainsOpenTo(this.turn); trains; trains &= trains - 1) {
      const train = ctz(trains);
      for (let nexts = hand.partnersOf(this.endOf(train)); nexts; nexts &= nexts - 1) {
        store<u8>(list + count++, playOf(train, ctz(nexts)));
      }
    }
    return count;
  }

  /** What a seat must do when it cannot play. */
  get moveWhenStuck(): i32 {
    return this.hasDrawn || this.boneyardSize == 0 ? PASS : DRAW;
  }

  private endTurn(): void {
    this.turn = this.turn + 1 == seats ? 0 : this.turn + 1;
    this.turns++;
    this.hasDrawn = this.mayStop = false;
  }

  private isDead(suit: i32): bool {
    return (this.unlaid.partnersOf(suit) & ~(1 << suit)) == 0;
  }

  private lay(train: i32, next: i32): void {
    const seat = this.turn;
    const hand = this.handOf(seat);
    const end = this.endOf(train);
    hand.remove(end, next);
    this.unlaid.remove(end, next);
    this.setEnd(train, next);
    this.setSize(seat, this.sizeOf(seat) - 1);
    if (train == seat) this.marked &= ~(1 << seat);
    this.hasDrawn = this.mayStop = false;

    const wereOpen = this.openDoubleCount;
    this.openDoubleCount = 0;
    for (let index = 0; index < wereOpen; index++) {
      const open = this.openDouble(index);
      if (open != train && !this.isDead(this.endOf(open))) this.addOpenDouble(open);
    }
    let goesOn = false;
    if (end == next) {
      goesOn = !this.isDead(next);
      if (goesOn && mustCover) this.addOpenDouble(train);
    } else if (this.isFirstRound) {
      goesOn = this.mayStop = hand.partnersOf(next) != 0;
      if (!goesOn) this.setLacks(seat, this.lacksOf(seat) | (1 << next));
    }
    if (!goesOn || this.sizeOf(seat) == 0) this.endTurn();
  }

  act(move: i32): void {
    if (move >= 0) return this.lay(move >> 4, move & 15);
    if (move == STOP) return this.endTurn();
    const seat = this.turn;
    // A tile that was drawn and is kept may bear any number but the open ones.
    this.setLacks(seat, (this.hasDrawn ? 0 : this.lacksOf(seat)) | this.numbersOpenTo(seat));
    if (move == PASS) {
      this.marked |= 1 << seat;
      return this.endTurn();
    }
    const tile: i32 = load<u8>(BONEYARD + --this.boneyardSize);
    this.handOf(seat).add(tile >> 4, tile & 15);
    this.setSize(seat, this.sizeOf(seat) + 1);
    this.hasDrawn = true;
  }

  /** Ask at the end of a turn, and only once every hand is dealt. */
  isOver(): bool {
    for (let seat = 0; seat < seats; seat++) if (this.sizeOf(seat) == 0) return !this.isFirstRound;
    if (this.boneyardSize > 0 || this.marked != (1 << seats) - 1) return false;
    for (let seat = 0; seat < seats; seat++) if (this.canPlay(seat)) return false;
    return true;
  }

  /** The mean cost of the other seats' hands, less the seat's own. */
  marginOf(seat: i32): f32 {
    let total = 0;
    for (let each = 0; each < seats; each++) total += this.handOf(each).cost();
    const own = this.handOf(seat).cost();
    return f32(total - own) / f32(seats - 1) - f32(own);
  }

  /** Before the deal, with the engine laid. */
  start(engine: i32, tiles: i32, opener: i32): void {
    this.clear();
    for (let high = 0; high < suits; high++) {
      for (let low = 0; low <= high; low++) this.unlaid.add(high, low);
    }
    this.unlaid.remove(engine, engine);
    for (let train = 0; train <= seats; train++) this.setEnd(train, engine);
    for (let seat = 0; seat < seats; seat++) this.setSize(seat, tiles);
    this.turn = opener;
  }
}

export function positionAt(address: usize, index: i32 = 0): Position {
  return changetype<Position>(address + index * POSITION_BYTES);
}
