import type { Level } from './level.ts';

/** A way to value plays: by their pips, by the beginners' tips, by the net alone, or by search. */
export type Judge = 'pips' | 'tips' | 'net' | 'search';

/** On some turns a level misses the fine point, and plays by a simpler habit. */
export interface Lapse {
  readonly habit: Judge;
  /** The share of turns, which the view's hash picks. */
  readonly rate: number;
  /** It still sees that a play is bad when its judge puts it this many points behind. */
  readonly blindSpot: number;
}

export interface Style {
  readonly judge: Judge;
  /** Whether it always takes a sure win, and the better arm for its last tile. */
  readonly seesTheObvious: boolean;
  readonly lapse?: Lapse;
}

export const STYLES: Readonly<Record<Level, Style>> = {
  easy: { judge: 'pips', seesTheObvious: false },
  casual: {
    judge: 'tips',
    seesTheObvious: true,
    lapse: { habit: 'pips', rate: 0.55, blindSpot: 15 },
  },
  medium: { judge: 'tips', seesTheObvious: true },
  skilled: {
    judge: 'net',
    seesTheObvious: true,
    lapse: { habit: 'tips', rate: 0.6, blindSpot: 12 },
  },
  hard: { judge: 'search', seesTheObvious: true },
};
