// Plays each finished hand again from its seed, and compares that with what was shown.

import {
  botAt,
  gameOf,
  replayRecord,
  winningSides,
  withHand,
  type AnyMatch,
  type Player,
} from '@boneyard/engine';
import { showHand, type Projection, type ShownHand } from '../project.ts';
import { digestOf } from './check-terms.ts';
import type { Discrepancy, MatchNotes } from './notes.ts';

export type Fault = Omit<Discrepancy, 'seal'>;

/** The fields are named one by one, so that a newer server may add others. */
function digestOfHand(hand: ShownHand, players: readonly Player[], isGivenUp: boolean): string {
  const {
    opener,
    forced,
    turn,
    extra,
    startScores,
    scores,
    sizes,
    boneyardSize,
    tiles,
    drawn,
    legal,
    held,
  } = hand;
  const steps = hand.steps.map(({ seat, action, points }, index) => {
    const { bot, build } = botAt(players[seat]!, hand.number, index + 1);
    return [seat, action, points, bot, build];
  });
  const position = [opener, forced, turn, extra, startScores, scores, sizes, boneyardSize];
  const ending = [hand.outcome?.kind, held];
  return `${isGivenUp ? '!' : ''}${digestOf([position, tiles, drawn, legal, steps, ending])}`;
}

export function withSighting(
  notes: MatchNotes,
  { hand, seat = -1, record, result }: Projection,
): MatchNotes {
  const digest = digestOfHand(hand, record.players, result?.kind === 'givenUp');
  if (notes.sightings.some((sighting) => sighting[3] === digest)) return notes;
  return {
    ...notes,
    sightings: [...notes.sightings, [hand.number, hand.steps.length, seat, digest]],
  };
}

function wasTrue(
  match: AnyMatch,
  players: readonly Player[],
  [number, steps, seat, digest]: MatchNotes['sightings'][number],
): boolean {
  const hands = match.hands.slice(0, number);
  const hand = hands[number - 1]!;
  if (steps > hand.steps.length) return false;
  const isGivenUp = digest.startsWith('!');
  const then = {
    match: withHand({ ...match, hands }, gameOf(match.table).rewind(hand, steps)),
    givenUp: isGivenUp ? 0 : undefined,
  };
  return digestOfHand(showHand(then, seat < 0 ? undefined : seat), players, isGivenUp) === digest;
}

export function historyOf({ record }: Projection, hands: number): string {
  return digestOf([
    record.hands.slice(0, hands).map(({ seed, actions }) => [seed, actions]),
    record.players.map(({ bot, build, changes = [] }) => [
      [bot, build],
      changes
        .filter(({ hand }) => hand <= hands)
        .map((change) => [change.hand, change.action, change.bot, change.build]),
    ]),
  ]);
}

function handsFault(notes: MatchNotes, projection: Projection): Fault | undefined {
  const { record, result } = projection;
  if (historyOf(projection, notes.checked) !== notes.history) return { code: 'history' };
  if (record.hands[0]!.seal !== notes.sealed.seal) return { code: 'seed', hand: 1 };
  const { match, problem } = replayRecord(record);
  if (problem) return { code: 'seed', hand: problem.hand };
  const untrue = notes.sightings.find(
    (sighting) => sighting[0] <= match.hands.length && !wasTrue(match, record.players, sighting),
  );
  if (untrue) return { code: 'deal', hand: untrue[0] };
  const shown = result?.kind === 'won' ? [result.side, ...result.winners] : [];
  const winners = winningSides(match);
  return String(shown) === String([...winners.slice(0, 1), ...winners])
    ? undefined
    : { code: 'history' };
}

/** Checks the hands that have ended since the last view. */
export function checkHands(
  notes: MatchNotes,
  projection: Projection,
): { notes: MatchNotes; fault?: Fault } {
  const { hand, record, result } = projection;
  const ended = hand.outcome || result ? hand.number : hand.number - 1;
  if (record.hands.length !== ended) return { notes, fault: { code: 'seed', hand: hand.number } };
  if (ended < notes.checked || (notes.isOver && !result))
    return { notes, fault: { code: 'history' } };
  const sightings = notes.sightings.filter(([number]) => number > ended);
  if (ended === notes.checked && sightings.length === notes.sightings.length) return { notes };
  return {
    fault: handsFault(notes, projection),
    notes: {
      ...notes,
      sightings,
      checked: ended,
      history: historyOf(projection, ended),
      isOver: result !== undefined,
    },
  };
}

export function standInsOf({ seats, hand, revision, at }: Projection): MatchNotes['standIns'] {
  const held = seats.flatMap(({ computer }, seat) => (computer ? seat : []));
  return { seats: held, hand: hand.number, steps: hand.steps.length, changes: revision - at };
}

/** While no seat changes hands, every step from a seat that the computer holds must be recorded as its. */
export function standInFault({ standIns }: MatchNotes, projection: Projection): Fault | undefined {
  const { hand, record, revision, at } = projection;
  if (hand.number !== standIns.hand || revision - at !== standIns.changes) return undefined;
  const isDisguised = hand.steps.some(
    ({ seat }, index) =>
      index >= standIns.steps &&
      standIns.seats.includes(seat) &&
      !botAt(record.players[seat]!, hand.number, index + 1).bot,
  );
  return isDisguised ? { code: 'computer', hand: hand.number } : undefined;
}
