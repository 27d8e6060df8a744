// Holds the server to what it showed with the seal: the rules, the seats and the cut.

import {
  formatHouse,
  hash,
  tableOf,
  targetOf,
  type Player,
  type TableName,
} from '@boneyard/engine';
import type { Projection } from '../project.ts';
import type { Seat } from '../terms.ts';
import { STAND_IN_LEVEL } from './cut.ts';
import type { DiscrepancyCode, Sealed } from './notes.ts';
import { personIn } from './room.ts';
import type { RoomView, ShownCut } from './view.ts';

/** Short, since notes travel in a link, and long enough that no two texts can be made to share one. */
export function digestOf(facts: unknown): string {
  return hash(JSON.stringify(facts)).slice(0, 32);
}

export function rulesOf(terms: TableName & { readonly target?: number }): string {
  const table = tableOf(terms);
  return `${table.id} ${formatHouse(table.house)} ${targetOf(terms)}`;
}

export const labelOf = ({ bot, build }: { bot?: string; build?: string }): string =>
  `${bot}@${build}`;

export function seatingOf(view: RoomView, seats: readonly Seat[]): Sealed['seats'] {
  return seats.map(({ name, computer }, seat) => {
    const person = view.people.find((each) => each.seat === seat);
    // A person's seat names a computer too while one stands in, and is still theirs.
    if (computer && !person) return { computer: labelOf(computer) };
    return { person: person?.id, name: digestOf(name) };
  });
}

/** Whether the computers under the seal are of the levels that the lobby shows. */
export function keepsLevels({ computers, setup }: RoomView, { seats, standIn }: ShownCut): boolean {
  return (
    standIn.bot === STAND_IN_LEVEL &&
    seats.every(
      ({ computer }, seat) => !computer || computer.bot === (computers[seat] ?? setup.level),
    )
  );
}

/** A newcomer may be lent any seat, but nobody who was at the table may change seats. */
function keepsSeats(noted: Sealed['seats'], shown: Sealed['seats']): boolean {
  return (
    shown.length === noted.length &&
    shown.every(({ computer, person, name }, seat) => {
      if (computer) return computer === noted[seat]!.computer;
      const before = noted.findIndex((each) => each.person === person);
      return (
        person !== undefined && (before < 0 || (before === seat && name === noted[seat]!.name))
      );
    })
  );
}

/** Every action is the sealed computer's, until the seat is lent at a deal to someone who is shown in it. */
function isComputersRecord(player: Player, computer: string, showsPerson: boolean): boolean {
  const holders = [player, ...(player.changes ?? [])];
  const lent =
    player.changes?.findIndex(({ name, action }) => name !== undefined && action === 1) ?? -1;
  const isLentAt = (index: number): boolean => showsPerson && lent >= 0 && index > lent;
  return holders.every(
    (each, index) => labelOf(each) === computer || (!each.bot && isLentAt(index)),
  );
}

function keepsCut({ seats, hashes }: Sealed, cut: string): boolean {
  const parts = cut.split('-');
  return (
    parts.length === seats.filter((seat) => !seat.computer).length &&
    parts.every((part) => /^[0-9a-f]{16}$/.test(part)) &&
    digestOf(parts.map(hash)) === hashes
  );
}

/** Checked once, when the match is first shown. A browser with no part has nothing to check. */
export function cutFault(sealed: Sealed, match: Projection): DiscrepancyCode | undefined {
  return sealed.part && !keepsCut(sealed, match.cut) ? 'cut' : undefined;
}

export function termsFault(
  sealed: Sealed,
  view: RoomView,
  match: Projection,
): DiscrepancyCode | undefined {
  const { record } = match;
  if (rulesOf(match) !== sealed.rules || rulesOf(record) !== sealed.rules) return 'rules';
  if (view.phase === 'match') {
    const ownSeat = view.people.find(({ id }) => id === view.you)?.seat;
    if (match.seat !== ownSeat || !keepsSeats(sealed.seats, seatingOf(view, match.seats)))
      return 'seats';
  }
  const isRecordedAsShown = sealed.seats.every(({ computer }, seat) => {
    const player = record.players[seat]!;
    const holders = [player, ...(player.changes ?? [])];
    // Seats change in the lobby, and the last match was checked before that.
    const showsPerson = view.phase !== 'match' || personIn(view, seat) !== undefined;
    if (computer) return isComputersRecord(player, computer, showsPerson);
    return (
      !sealed.standIn || holders.every((each) => !each.bot || labelOf(each) === sealed.standIn)
    );
  });
  return isRecordedAsShown ? undefined : 'computer';
}
