// A match's result waits for each of its people, even when the room goes on without them.

import type { DealtMatch } from '../match.ts';
import { project, type Projection } from '../project.ts';
import { restoreMatch, saveMatch } from '../saved.ts';
import { MAX_UNSEEN } from './limits.ts';
import type { Room, UnseenResult } from './room.ts';

/**
 * A loan ends with the match, and the lender's record says so. A review rates a seat's last person,
 * and would otherwise take the borrower's plays for theirs.
 */
function withSeatReturned(dealt: DealtMatch, seat: number, name: string): DealtMatch {
  const player = dealt.players[seat]!;
  const changes = [
    ...(player.changes ?? []),
    { hand: dealt.match.hands.length + 1, action: 1, name },
  ];
  return { ...dealt, players: dealt.players.with(seat, { ...player, changes }) };
}

/** Once the match has ended. */
export function withResults(room: Room): Room {
  const saved = saveMatch(room.match!);
  const results = room.people.flatMap(({ key, name, seat: held, lentSeat }) => {
    const seat = held ?? lentSeat;
    const match =
      lentSeat === undefined ? saved : saveMatch(withSeatReturned(room.match!, lentSeat, name));
    return seat === undefined ? [] : { key, seat, number: room.number, match };
  });
  const others = room.unseen.filter(({ key }) => results.every((each) => each.key !== key));
  return { ...room, unseen: [...others, ...results].slice(-MAX_UNSEEN) };
}

/** A command that answers the view numbered `after` shows that its sender has had that view. */
export function withoutSeenResult(room: Room, key: string, after: number): Room {
  const unseen = room.unseen.filter((each) => each.key !== key || each.number > after);
  return unseen.length === room.unseen.length ? room : { ...room, unseen };
}

const projections = new WeakMap<UnseenResult, Projection>();

/** The last match of the person with this key, if they may not have seen it end. */
export function resultFor(room: Room, key: string): Projection | undefined {
  const result = room.unseen.find((each) => each.key === key);
  if (!result) return undefined;
  if (!projections.has(result)) {
    projections.set(result, project(restoreMatch(result.match, room.match), result.seat));
  }
  return projections.get(result);
}
