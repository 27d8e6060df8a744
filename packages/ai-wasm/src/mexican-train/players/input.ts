// All that a build of Mexican Train is given. As in `src/players`, this folder imports nothing from
// outside it, and a field whose meaning changes needs a new version.

export const INPUT_VERSION = 1;

/** A legal action. `stop` lays nothing. Trains go by their seats' numbers, and the Mexican one is last. */
export interface Option {
  readonly action: string;
  readonly play?: { readonly tile: string; readonly train: number };
}

/** A view in which a tile can be laid. Tiles and actions are written as in a record. */
export interface Input {
  readonly rules: {
    /** How many numbers the set has. */
    readonly suits: number;
    readonly seats: number;
    readonly start: string;
    readonly doubles: string;
    readonly doubleBlank: number;
  };
  /** A hash of the view, in hex: all the randomness of a move. */
  readonly seed: string;
  readonly seat: number;
  readonly tiles: readonly string[];
  /** The tiles of the other seats and of the boneyard. */
  readonly unseen: readonly string[];
  readonly trains: readonly { readonly end: number; readonly isMarked: boolean }[];
  /** The trains that end in an open double, in the order that those were laid. */
  readonly openDoubles: readonly number[];
  readonly sizes: readonly number[];
  /** The numbers that each seat is known not to hold. */
  readonly lacks: readonly (readonly number[])[];
  /** How many turns have ended. */
  readonly turns: number;
  readonly hasDrawn: boolean;
  readonly mayStop: boolean;
  readonly options: readonly Option[];
}

/** A build opens no file itself. */
export interface Files {
  module(name: 'mexican-train'): Promise<unknown>;
  /** Inflated. */
  net(name: 'mexican-train'): Promise<Uint8Array>;
}

export type Player = (input: Input, files: Files) => string | Promise<string>;
