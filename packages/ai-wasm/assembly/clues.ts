import { Hands } from './hands';

/** What each seat's choices hint about its hand. Unlike its room, they prove nothing. */
@unmanaged
export class Clues extends Hands {
  // These have 16 bits for each seat, for a set of suits.
  /** The suits that its tiles have opened. */
  shown: u64;
  /** The open suits that it has left alone to play on another. */
  spared: u64;
  /** The suits that it has opened twice, or chose to lead. */
  insisted: u64;

  // `doubted` indexes these by seat.
  doubted0: TileSet;
  doubted1: TileSet;
  doubted2: TileSet;
  doubted3: TileSet;

  /** The tiles that a seat would most likely have played by now, if it held them. */
  @inline doubted(seat: i32): TileSet {
    const at = changetype<usize>(this) + (seat as usize) * sizeof<TileSet>();
    return load<TileSet>(at, offsetof<Clues>('doubted0'));
  }

  @inline setDoubted(seat: i32, tiles: TileSet): void {
    const at = changetype<usize>(this) + (seat as usize) * sizeof<TileSet>();
    store<TileSet>(at, tiles, offsetof<Clues>('doubted0'));
  }

  @inline clearClues(): void {
    this.shown = this.spared = this.insisted = 0;
    this.doubted0 = this.doubted1 = this.doubted2 = this.doubted3 = 0;
  }
}

/** A set of suits, moved to a seat's place in one of the words of `Clues`. */
export function forSeat(suits: u32, seat: i32): u64 {
  return (suits as u64) << ((seat << 4) as u64);
}

/** A seat's set of suits, from one of those words. */
export function suitsOf(word: u64, seat: i32): u32 {
  return ((word >> ((seat << 4) as u64)) as u32) & 0xffff;
}
