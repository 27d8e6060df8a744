// How a seat's view is put to the search: `setTurn` first, then the rest.

import { VIEW } from './search';

export function setTurn(seat: i32, turns: i32, hasDrawn: bool, mayStop: bool): void {
  VIEW.clear();
  VIEW.turn = seat;
  VIEW.turns = turns;
  VIEW.hasDrawn = hasDrawn;
  VIEW.mayStop = mayStop;
}

export function setTrain(train: i32, end: i32, isMarked: bool): void {
  VIEW.setEnd(train, end);
  VIEW.marked |= i32(isMarked) << train;
}

export function setSeat(seat: i32, size: i32, lacks: i32): void {
  VIEW.setSize(seat, size);
  VIEW.setLacks(seat, lacks);
  VIEW.boneyardSize -= size;
}

export function addOpenDouble(train: i32): void {
  VIEW.addOpenDouble(train);
}

export function addUnlaid(high: i32, low: i32, isHeld: bool): void {
  VIEW.unlaid.add(high, low);
  VIEW.boneyardSize++;
  if (isHeld) VIEW.handOf(VIEW.turn).add(high, low);
}
