import { costOf, suits } from './rules';

export const TILES_BYTES = 32;

/** A set of tiles, as a graph: for each number, a bit for each number that a tile joins it to. */
@unmanaged
export class Tiles {
  partnersOf(suit: i32): i32 {
    return load<u16>(changetype<usize>(this) + (suit << 1));
  }

  private setPartners(suit: i32, partners: i32): void {
    store<u16>(changetype<usize>(this) + (suit << 1), partners);
  }

  has(a: i32, b: i32): bool {
    return ((this.partnersOf(a) >> b) & 1) != 0;
  }

  add(a: i32, b: i32): void {
    this.setPartners(a, this.partnersOf(a) | (1 << b));
    this.setPartners(b, this.partnersOf(b) | (1 << a));
  }

  remove(a: i32, b: i32): void {
    this.setPartners(a, this.partnersOf(a) & ~(1 << b));
    this.setPartners(b, this.partnersOf(b) & ~(1 << a));
  }

  copy(other: Tiles): void {
    const to = changetype<usize>(this);
    v128.store(to, v128.load(changetype<usize>(other)));
    v128.store(to, v128.load(changetype<usize>(other), 16), 16);
  }

  setDifference(all: Tiles, without: Tiles): void {
    for (let suit = 0; suit < suits; suit++) {
      this.setPartners(suit, all.partnersOf(suit) & ~without.partnersOf(suit));
    }
  }

  /** The lower ends of the tiles whose higher end this is, so that a loop meets each tile once. */
  lowEndsOf(high: i32): i32 {
    return this.partnersOf(high) & ((2 << high) - 1);
  }

  countBearing(suit: i32): i32 {
    return popcnt(this.partnersOf(suit));
  }

  /** How many have both ends among these numbers. */
  countWithin(numbers: i32): i32 {
    let count = 0;
    for (let high = 0; high < suits; high++) {
      count += popcnt(this.lowEndsOf(high) & numbers) * ((numbers >> high) & 1);
    }
    return count;
  }

  /** A bit for each number that some tile bears. */
  numbers(): i32 {
    let numbers = 0;
    for (let suit = 0; suit < suits; suit++) numbers |= this.partnersOf(suit);
    return numbers;
  }

  cost(): i32 {
    let cost = this.has(0, 0) ? costOf(0, 0) : 0;
    for (let suit = 1; suit < suits; suit++) {
      cost += suit * (this.countBearing(suit) + i32(this.has(suit, suit)));
    }
    return cost;
  }
}

export const tilesAt = (address: usize): Tiles => changetype<Tiles>(address);
