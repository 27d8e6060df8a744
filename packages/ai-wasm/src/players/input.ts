// All that a build is given. This folder imports nothing from outside it, so that a level's name,
// which is a hash of its code, does not change with the engine. See docs/fair-shuffle.md.
//
// Archived builds are given the same input. So a field may be added, but one whose meaning changes
// needs a new version, with the old one kept in `builds/builds.ts`.

import type { CoreExports } from './module.ts';

export const INPUT_VERSION = 2;

/** The rules that a player reads, by the engine's names, and what follows from them. */
export interface Setup {
  readonly target: number;
  readonly setSize: number;
  readonly seats: number;
  readonly sides: number;
  readonly tiles: number;
  readonly draw: boolean;
  readonly spinner: boolean;
  readonly count: string;
  readonly lead: string;
  readonly lock: string;
  readonly award: string;
  readonly finish: string;
  readonly entry: number;
  readonly outBothEnds: number;
  readonly outDouble: number;
  readonly outDoubleBothEnds: number;
  readonly outBlank: number;
  readonly allPass: number;
  readonly openingPass: number;
}

/** What the engine says that laying a tile would do. */
export interface Effect {
  readonly tile: string;
  /** The numbers that it leaves open. */
  readonly open: readonly number[];
  /** What its count is worth. */
  readonly count: number;
  /** What the count is worth after each play of a tile in `nextMayHold`. Empty where none counts. */
  readonly replies: readonly number[];
  /** The side's total afterwards, however the hidden tiles lie. Only if it goes out or counts. */
  readonly leastTotal?: number;
}

/** A legal action. Deferring has no effect. */
export interface Option {
  readonly action: string;
  readonly effect?: Effect;
}

/** A finished hand of the match, with its tiles open. */
export interface Earlier {
  readonly scores: readonly number[];
  readonly opener: number;
  readonly forced: boolean;
  readonly dealt: readonly (readonly string[])[];
  readonly drawn: readonly string[];
  readonly actions: readonly string[];
}

/** A view in which a tile can be laid. Tiles and actions are written as in a record. */
export interface Input {
  readonly setup: Setup;
  /** A hash of the view, in hex: all the randomness of a move. */
  readonly seed: string;
  readonly seat: number;
  readonly opener: number;
  readonly forced: boolean;
  readonly extra: number;
  /** Each side's total when the hand began. */
  readonly scores: readonly number[];
  readonly tiles: readonly string[];
  readonly actions: readonly string[];
  readonly sizes: readonly number[];
  /** The numbers that each seat is known not to hold. */
  readonly lacks: readonly (readonly number[])[];
  readonly nextMayHold: readonly string[];
  readonly options: readonly Option[];
  readonly earlier: readonly Earlier[];
}

export type NetName =
  | 'block'
  | 'draw'
  | 'fives'
  | 'spinner'
  | 'threes'
  | 'nine'
  | `crowd${'' | '-fives' | '-point'}`
  | `partners${'' | '-bonus' | '-fives' | '-point'}`;

/** A build opens no file itself. */
export interface Files {
  module(name: 'core' | 'nine'): Promise<CoreExports>;
  /** Inflated. */
  net(name: NetName): Promise<Uint8Array>;
}

/** Nothing when no deal could lead to the view. */
export type Choice = string | undefined;
export type Player = (input: Input, files: Files) => Choice | Promise<Choice>;
