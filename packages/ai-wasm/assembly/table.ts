/** The settings of the table in play, copied in from the engine. */
@unmanaged
export class Table {
  static id: i32 = 0;
  static seats: i32 = 2;
  static sides: i32 = 2;
  static handSize: i32 = 7;
  static draws: bool = false;
  static countsFives: bool = false;
  static hasSpinner: bool = false;
  static winnerOpens: bool = false;
  static lockPaysDifference: bool = false;
  static target: i32 = 100;
}

export function setTable(
  id: i32,
  seats: i32,
  sides: i32,
  handSize: i32,
  draws: bool,
  countsFives: bool,
  hasSpinner: bool,
  winnerOpens: bool,
  lockPaysDifference: bool,
  target: i32,
): void {
  Table.id = id;
  Table.seats = seats;
  Table.sides = sides;
  Table.handSize = handSize;
  Table.draws = draws;
  Table.countsFives = countsFives;
  Table.hasSpinner = hasSpinner;
  Table.winnerOpens = winnerOpens;
  Table.lockPaysDifference = lockPaysDifference;
  Table.target = target;
}

export function sideOf(seat: i32): i32 {
  return select(seat - Table.sides, seat, seat >= Table.sides);
}

export function seatAfter(seat: i32): i32 {
  return select(0, seat + 1, seat + 1 == Table.seats);
}
