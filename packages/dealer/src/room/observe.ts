// An honest browser's whole duty: note each view, take part in the cut, and say what differs.

import { freshSecret, hash } from '@boneyard/engine';
import type { Projection } from '../project.ts';
import {
  checkHands,
  historyOf,
  standInFault,
  standInsOf,
  withSighting,
  type Fault,
} from './check-hands.ts';
import {
  cutFault,
  digestOf,
  keepsLevels,
  labelOf,
  rulesOf,
  seatingOf,
  termsFault,
} from './check-terms.ts';
import type { RoomCommand } from './command.ts';
import type { MatchNotes, Notes, Sealed } from './notes.ts';
import type { RoomView, ShownCut } from './view.ts';

export interface Observation {
  /** To be stored before `send` is sent. All tabs of a browser must share them. */
  readonly notes: Notes;
  readonly send?: RoomCommand;
  /** The notes have seen a later view, as in another tab. This one is unchecked: do not draw it. */
  readonly isBehind?: true;
}

function withFault(notes: Notes, seal: string, fault: Fault | undefined): Notes {
  if (!fault || notes.discrepancy?.seal === seal) return notes;
  return { ...notes, discrepancy: { ...fault, seal } };
}

function beginNotes(sealed: Sealed, match: Projection): MatchNotes {
  const standIns = standInsOf(match);
  return {
    sealed,
    cut: match.cut,
    checked: 0,
    history: historyOf(match, 0),
    isOver: false,
    sightings: [],
    standIns,
  };
}

function noteNewMatch(notes: Notes, view: RoomView, match: Projection): Notes {
  const { seal } = match;
  if (notes.cut?.seal === seal) {
    // A copy made before the hashes were in cannot check the cut, though its other device did.
    const sealed =
      notes.isCopy && !notes.cut.hashes ? { ...notes.cut, part: undefined } : notes.cut;
    const code = cutFault(sealed, match);
    return withFault(
      { ...notes, cut: undefined, match: beginNotes(sealed, match) },
      seal,
      code && { code },
    );
  }
  const seats = view.phase === 'match' ? seatingOf(view, match.seats) : [];
  const begun = { ...notes, match: beginNotes({ seal, rules: rulesOf(match), seats }, match) };
  // Only a watcher can meet a match that it had no part in.
  return withFault(
    begun,
    seal,
    match.seat === undefined || notes.isCopy ? undefined : { code: 'seal' },
  );
}

function observeMatch(before: Notes, view: RoomView, match: Projection): Notes {
  const notes =
    before.match?.sealed.seal === match.seal ? before : noteNewMatch(before, view, match);
  const noted = notes.match!;
  const hands = checkHands(withSighting(noted, match), match);
  const code =
    termsFault(noted.sealed, view, match) ??
    (match.cut === noted.cut && match.record.cut === noted.cut ? undefined : 'cut') ??
    (view.phase === 'match' || match.result ? undefined : 'history');
  const next = { ...notes, match: { ...hands.notes, standIns: standInsOf(match) } };
  return withFault(next, match.seal, code ? { code } : (standInFault(noted, match) ?? hands.fault));
}

function observeCut(notes: Notes, view: RoomView, cut: ShownCut): Observation {
  const seat = view.people.find(({ id }) => id === view.you)?.seat;
  const shown = {
    seal: cut.seal,
    rules: rulesOf(view.setup),
    seats: seatingOf(view, cut.seats),
    standIn: labelOf(cut.standIn),
  };
  const own = seat === undefined ? undefined : cut.hashes[seat];
  // A part is never used under two seals: the server may have learned it.
  const isNew = notes.cut?.seal !== cut.seal;
  const noted = isNew
    ? { ...shown, part: own === null ? freshSecret().slice(0, 16) : undefined }
    : notes.cut!;
  const fail = (code: Fault['code']): Observation => ({
    notes: withFault({ ...notes, cut: noted }, cut.seal, { code }),
  });
  if (noted.rules !== shown.rules) return fail('rules');
  if (digestOf(noted.seats) !== digestOf(shown.seats)) return fail('seats');
  if (noted.standIn !== shown.standIn || !keepsLevels(view, cut)) return fail('seats');
  if (isNew && seat !== undefined && own !== null && !notes.isCopy) return fail('seal');
  const { part } = noted;
  const waiting = { notes: { ...notes, cut: noted } };
  if (!part || notes.discrepancy?.seal === cut.seal) return waiting;
  if (!own) return { ...waiting, send: { type: 'commit', hash: hash(part) } };
  if (own !== hash(part)) return fail('cut');
  if (noted.seats[seat!]?.person !== view.you) return fail('seats');
  const given = cut.hashes.filter((_, each) => !noted.seats[each]?.computer);
  if (given.includes(null)) return waiting;
  const hashes = digestOf(given);
  if (noted.hashes && noted.hashes !== hashes) return fail('cut');
  const send = cut.awaited.includes(seat!) ? ({ type: 'reveal', part } as const) : undefined;
  return { notes: { ...notes, cut: { ...noted, hashes } }, send };
}

function observeRoom(notes: Notes, view: RoomView): Observation {
  const { match, cut } = view;
  const dropped = match ? undefined : notes.match;
  const checked = match
    ? observeMatch(notes, view, match)
    : withFault(notes, dropped?.sealed.seal ?? '', dropped && { code: 'history' });
  return cut ? observeCut(checked, view, cut) : { notes: checked };
}

/**
 * The notes after one more view. Anything that differs is in `notes.discrepancy`. Once a match is
 * over with none, `verifyRecord` of its record audits the computers by the seating that was shown.
 */
export function observe(stored: Notes | undefined, view: RoomView): Observation {
  const { time, number } = view;
  // When a store loses commands the numbers go back, but the time goes on.
  if (stored && (time - stored.time || number - stored.number) < 0)
    return { notes: stored, isBehind: true };
  const before = stored ?? { time, number, isCopy: true };
  try {
    const { notes, send } = observeRoom(before, view);
    return { notes: { ...notes, time, number, isCopy: undefined }, send };
  } catch {
    // A view that cannot even be replayed must raise the alarm, and not just break the check.
    return {
      notes: withFault(before, view.cut?.seal ?? view.match?.seal ?? '', { code: 'history' }),
    };
  }
}
