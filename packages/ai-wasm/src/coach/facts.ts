// Reasons why one play beats another. Each is true of the position, and follows from the view.

import type { Pip, ScoreEvent } from '@boneyard/engine';

/** Some measure, after the better play and after the other. */
export interface Both {
  readonly best: number;
  readonly played: number;
}

interface SeatAndPip {
  readonly seat: number;
  readonly pip: Pip;
}

interface Lock {
  /** The pips that the seat is left with. */
  readonly held: number;
  /** Set where the rules give a locked hand to nobody, whatever is held. */
  readonly nobodyWins?: true;
}

export type Fact =
  /** The best play wins the match however the hidden tiles lie. */
  | { kind: 'wins' }
  /** How many unseen tiles have a reply whose count wins the match. */
  | ({ kind: 'letsWin' } & Both)
  /** What each play scores at once. */
  | ({ kind: 'scores' } & Both)
  /** After the best play, a kept tile earns this bonus if the ends stay as they are. */
  | { kind: 'bonus'; bonus: ScoreEvent['kind']; points: number }
  /** The best play locks the hand. */
  | ({ kind: 'locks' } & Lock)
  /** The other play locks the hand. */
  | ({ kind: 'avoidsLock' } & Lock)
  /** The best play leaves only these numbers, all of which the next seat lacks. */
  | { kind: 'blocks'; seat: number; pips: Pip[] }
  /** The other play leaves only these numbers, all of which the partner lacks. */
  | { kind: 'blocksPartner'; seat: number; pips: Pip[] }
  /** The best play leaves open a number that the next seat lacks, and the other does not. */
  | ({ kind: 'rivalLacks' } & SeatAndPip)
  /** The other play leaves open a number that the partner lacks, and the best does not. */
  | ({ kind: 'partnerLacks' } & SeatAndPip)
  /** The best play leaves open a number that the partner has put up, and the other does not. */
  | ({ kind: 'partnerSuit' } & SeatAndPip)
  /** The other play leaves open a number that an opponent has put up, and the best does not. */
  | ({ kind: 'rivalSuit' } & SeatAndPip)
  /** The other play leaves this count, from which more unseen tiles score than after the best. */
  | ({ kind: 'exposes'; count: number } & Both)
  /** The most that an unseen tile scores in reply to each. */
  | ({ kind: 'risks' } & Both)
  /** How many of the tiles kept would score on the ends after each. */
  | ({ kind: 'setsUp' } & Both)
  /** Between two seats: how many unseen tiles have a reply after which no kept tile scores. */
  | ({ kind: 'comeback' } & Both)
  /** Between two seats: how many unseen tiles have a reply after which no kept tile fits. */
  | ({ kind: 'stranded' } & Both)
  /** The other play leaves open the number of an unseen double, and the best does not. */
  | { kind: 'shutsDouble'; pip: Pip }
  /** How many unseen tiles have a reply that leaves the same number on every end. */
  | ({ kind: 'letsSquare' } & Both)
  /** Only the best play covers this number, where an opponent put it up with the last tile laid. */
  | ({ kind: 'covers' } & SeatAndPip)
  /** The pips of the heaviest unseen tile that can be laid in reply to each. */
  | ({ kind: 'heavyReply' } & Both)
  /** Only the best play leaves open this number, of whose `left` unlaid tiles the seat has `count`. */
  | { kind: 'strongSuit'; pip: Pip; count: number; left: number }
  /** Only the best play leaves open this number, which the seat has put up before and still holds. */
  | { kind: 'repeats'; pip: Pip }
  /** How many unseen tiles share a number with each tile, and so could bring it in later. */
  | ({ kind: 'awkward' } & Both)
  /** The best play leaves open a number that only this seat can play on, and the other none. */
  | { kind: 'ownEnd'; pip: Pip }
  /** How many of the tiles kept fit the ends after each. */
  | ({ kind: 'options' } & Both)
  /** The best play lays a double that the other keeps. */
  | { kind: 'double'; pip: Pip }
  /** How many unseen tiles fit the ends after each. */
  | ({ kind: 'control' } & Both)
  /** The pips of each tile. */
  | ({ kind: 'heavy' } & Both)
  /** The other play gives up the hand's only tile with this number, and the best gives up none. */
  | { kind: 'lastOfNumber'; pip: Pip }
  /** The best play keeps a double that the other lays, and another tile that can open its number. */
  | { kind: 'keepsDouble'; pip: Pip }
  /** Opening beats deferring, and the seat holds `count` tiles with this number of its tile. */
  | { kind: 'longSuit'; pip: Pip; count: number }
  /** Deferring beats opening, and the seat holds at most this many tiles of any number. */
  | { kind: 'noSuit'; most: number };

export const THEMES = [
  'scoring',
  'blocking',
  'partner',
  'shape',
  'shedding',
  'ending',
  'other',
] as const;

/** A kind of mistake. */
export type Theme = (typeof THEMES)[number];

const THEME_OF: Record<Fact['kind'], Theme> = {
  wins: 'ending',
  letsWin: 'ending',
  bonus: 'ending',
  locks: 'ending',
  avoidsLock: 'ending',
  scores: 'scoring',
  exposes: 'scoring',
  risks: 'scoring',
  setsUp: 'scoring',
  comeback: 'scoring',
  blocks: 'blocking',
  rivalLacks: 'blocking',
  rivalSuit: 'blocking',
  control: 'blocking',
  shutsDouble: 'blocking',
  heavyReply: 'blocking',
  letsSquare: 'blocking',
  covers: 'blocking',
  blocksPartner: 'partner',
  partnerLacks: 'partner',
  partnerSuit: 'partner',
  ownEnd: 'shape',
  strongSuit: 'shape',
  repeats: 'shape',
  stranded: 'shape',
  options: 'shape',
  lastOfNumber: 'shape',
  keepsDouble: 'shape',
  longSuit: 'partner',
  noSuit: 'partner',
  double: 'shedding',
  heavy: 'shedding',
  awkward: 'shedding',
};

export function themeOf(fact: Fact | undefined): Theme {
  return fact ? THEME_OF[fact.kind] : 'other';
}
