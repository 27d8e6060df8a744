import {
  currentHand,
  formatAction,
  gameOf,
  recordOf,
  type AnyHand,
  type AnyHouse,
  type MatchRecord,
  type ScoreEvent,
  type TableId,
  type Tile,
} from '@boneyard/engine';
import { takeBackRefusal } from './apply.ts';
import { endingOf, type DealtMatch, type Ending } from './match.ts';
import { traitsOf, type Mode } from './mode.ts';
import type { Seat } from './terms.ts';

/** A step, with its action in words. */
export interface ShownStep {
  readonly seat: number;
  readonly action: string;
  readonly points: number;
  readonly events: readonly ScoreEvent[];
}

/** The hand on the table, as one seat sees it. */
export interface ShownHand {
  /** Counted from 1. */
  readonly number: number;
  readonly opener: number;
  readonly forced: boolean;
  readonly turn: number;
  /** What the winner gets on top of the award. */
  readonly extra: number;
  readonly startScores: readonly number[];
  readonly scores: readonly number[];
  readonly steps: readonly ShownStep[];
  /** How many tiles each seat holds. */
  readonly sizes: readonly number[];
  readonly boneyardSize: number;
  /** This seat's tiles, in the order that it got them. */
  readonly tiles: readonly Tile[];
  /** The tiles that this seat drew, in order. */
  readonly drawn: readonly Tile[];
  /** Empty unless it is this seat's turn. */
  readonly legal: readonly string[];
  /** Set once everyone can see that no tile can be laid any more. */
  readonly isSpent?: true;
  readonly outcome?: AnyHand['outcome'];
  /** Every seat's tiles, once the hand is over or the match is given up. */
  readonly held?: readonly (readonly Tile[])[];
}

/** All that one seat may know, as plain JSON. */
export interface Projection {
  readonly id: string;
  readonly mode: Mode;
  readonly table: TableId;
  readonly house: AnyHouse;
  readonly target: number;
  readonly cut: string;
  readonly seal: string;
  /** Rises with every command. */
  readonly revision: number;
  /** What a command that answers this position must carry. */
  readonly at: number;
  /** A watcher has none. */
  readonly seat?: number;
  readonly seats: readonly Seat[];
  readonly assisted: boolean;
  readonly canTakeBack: boolean;
  readonly hand: ShownHand;
  /** The hands whose seeds are revealed. */
  readonly record: MatchRecord;
  readonly result?: Ending;
}

/** The finished hands, and the last one too once the match is given up. */
function recordOfMatch({ match, players, assisted, terms, finished }: DealtMatch): MatchRecord {
  const head = recordOf(
    { ...match, hands: [] },
    { players, assisted, public: traitsOf(terms.mode).isPublic },
  );
  // Not a copy, so that a room's update need not compare the hands one by one.
  return { ...head, hands: finished as MatchRecord['hands'] };
}

export function showHand(
  { match, givenUp }: Pick<DealtMatch, 'match' | 'givenUp'>,
  seat: number | undefined,
): ShownHand {
  const hand = currentHand(match);
  const { opener, turn, startScores, scores, outcome, held } = hand;
  const own = seat === undefined ? undefined : gameOf(hand.table).viewOf(hand, seat);
  return {
    number: match.hands.length,
    opener,
    forced: 'forced' in hand && hand.forced,
    turn,
    extra: 'extras' in hand ? hand.extras.firstHands + hand.extras.carry : 0,
    startScores,
    scores,
    steps: hand.steps.map((step) => ({ ...step, action: formatAction(step.action) })),
    sizes: held.map((tiles) => tiles.length),
    boneyardSize: hand.boneyard.length,
    tiles: own ? held[own.seat]! : [],
    drawn: own?.drawn ?? [],
    legal: own && givenUp === undefined ? own.legal : [],
    ...(gameOf(hand.table).isSpent?.(hand) && { isSpent: true }),
    ...(outcome && { outcome }),
    ...((outcome || givenUp !== undefined) && { held }),
  };
}

/** What a seat may know, or with no seat what is public. */
export function project(dealt: DealtMatch, seat?: number): Projection {
  const { terms, match, revision, at, seats, assisted } = dealt;
  const result = endingOf(dealt);
  return {
    id: terms.id,
    mode: terms.mode,
    table: match.table.id,
    house: match.table.house,
    target: match.target,
    cut: match.cut,
    seal: dealt.chain[0]!,
    revision,
    at,
    ...(seat !== undefined && { seat }),
    seats,
    assisted,
    canTakeBack: seat !== undefined && !result && !takeBackRefusal(dealt, seat),
    hand: showHand(dealt, seat),
    record: recordOfMatch(dealt),
    ...(result && { result }),
  };
}
