/** The tiles that each seat holds. */
@unmanaged
export class Hands {
  // `hand` indexes these by seat.
  hand0: TileSet;
  hand1: TileSet;
  hand2: TileSet;
  hand3: TileSet;

  @inline hand(seat: i32): TileSet {
    return load<TileSet>(changetype<usize>(this) + (seat as usize) * sizeof<TileSet>());
  }

  @inline setHand(seat: i32, tiles: TileSet): void {
    store<TileSet>(changetype<usize>(this) + (seat as usize) * sizeof<TileSet>(), tiles);
  }
}
