import {
  chainFrom,
  currentHand,
  dealHand,
  gameOf,
  InputError,
  isOver,
  leadersOf,
  recordHand,
  sidesOf,
  startMatch,
  tableOf,
  winningSides,
  withHand,
  type AnyHand,
  type AnyMatch,
  type Player,
  type RecordedHand,
} from '@boneyard/engine';
import type { Arranged, Seat, Terms } from './terms.ts';

/** A match with every secret in it. Only a connection or the server holds one. */
export interface DealtMatch {
  readonly terms: Terms;
  /** The seal, then the seeds as far as a few hands ahead. */
  readonly chain: readonly string[];
  readonly match: AnyMatch;
  /** The finished hands as a record has them, kept so that a command's cost does not grow. */
  readonly finished: readonly RecordedHand[];
  /** Who holds each seat now. */
  readonly seats: readonly Seat[];
  /** Who has acted in each seat, for the record. */
  readonly players: readonly Player[];
  readonly assisted: boolean;
  /** The side that gave up. */
  readonly givenUp?: number;
  /** Counts every command. */
  readonly revision: number;
  /** Counts the changes of position. A command names the position that it answers. */
  readonly at: number;
}

/** `side` is the one that gave up, or the first that won. Trains can have several winners. */
export type Ending = { readonly winners: readonly number[] } & (
  { readonly kind: 'won' | 'givenUp'; readonly side: number } | { readonly kind: 'undecided' }
);

export function endingOf({ match, givenUp }: DealtMatch): Ending | undefined {
  if (givenUp !== undefined) {
    const others = sidesOf(match.table).filter((side) => side !== givenUp);
    return { kind: 'givenUp', side: givenUp, winners: leadersOf(match, others) };
  }
  if (!isOver(match)) return undefined;
  const winners = winningSides(match);
  return winners.length > 0
    ? { kind: 'won', side: winners[0]!, winners }
    : { kind: 'undecided', winners };
}

/** A whole chain takes a thousand hashes to make and 100 KB to keep, so a part of it is kept. */
const SEEDS_AHEAD = 32;

function chainFor(secret: string, hands: number): string[] {
  return chainFrom(secret).slice(0, hands + SEEDS_AHEAD);
}

export function dealNext(dealt: DealtMatch): DealtMatch {
  const number = dealt.match.hands.length + 1;
  const chain = number < dealt.chain.length ? dealt.chain : chainFor(dealt.terms.secret, number);
  return { ...dealt, chain, match: dealHand(dealt.match, chain[number]!) };
}

/** Reveals the seed of the hand on the table, by adding that hand to the record. */
export function reveal(dealt: DealtMatch): DealtMatch {
  const { match, finished } = dealt;
  if (finished.length === match.hands.length) return dealt;
  return { ...dealt, finished: [...finished, recordHand(currentHand(match), match.seeds.at(-1)!)] };
}

export function withPosition(dealt: DealtMatch, hand: AnyHand): DealtMatch {
  const next = { ...dealt, match: withHand(dealt.match, hand) };
  return hand.outcome ? reveal(next) : next;
}

export function afterActions(hand: AnyHand, actions: readonly string[]): AnyHand {
  return actions.reduce((before, action) => gameOf(hand.table).act(before, action), hand);
}

function arrange(dealt: DealtMatch, arranged: Arranged): DealtMatch {
  const { table, target } = dealt.match;
  const hand = gameOf(table).arrange({ table, target, ...arranged });
  return withPosition(dealt, afterActions(hand, arranged.actions ?? []));
}

/** Deals the first hand. Throws `InputError` for terms that make no match. */
export function openMatch(terms: Terms): DealtMatch {
  const table = tableOf(terms);
  const { seats, arranged } = terms;
  if (seats.length !== table.seats) {
    throw new InputError(`seats: ${table.id} has ${table.seats} seats, not ${seats.length}`);
  }
  const dealt = dealNext({
    terms,
    chain: chainFor(terms.secret, 1),
    match: startMatch(table, terms),
    finished: [],
    seats,
    players: seats.map(({ name, computer }) => ({ name, ...computer })),
    assisted: false,
    revision: 0,
    at: 0,
  });
  return arranged ? arrange(dealt, arranged) : dealt;
}
