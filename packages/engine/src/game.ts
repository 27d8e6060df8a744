// The few questions that every game answers. The dealer, rooms, records and the arena ask only these.

import type { Hand, HandStart } from './hand.ts';
import type { AnyTable } from './table.ts';
import type { Tile } from './tile.ts';

interface GameHand {
  readonly table: AnyTable;
  readonly steps: readonly { readonly action: unknown }[];
}

/** A match of a line game, unless it says otherwise. */
export interface Match<H extends GameHand = Hand> {
  readonly table: H['table'];
  readonly target: number;
  readonly cut: string;
  /** The seed of each hand dealt so far. */
  readonly seeds: readonly string[];
  readonly hands: readonly H[];
}

/** What one seat has been shown of a hand, up to some action. */
export interface Seen {
  /** Counted from 1. */
  readonly hand: number;
  readonly target: number;
  readonly scores: readonly number[];
  readonly seat: number;
  readonly opener: number;
  readonly turn: number;
  readonly forced: boolean;
  readonly extra: number;
  readonly tiles: readonly Tile[];
  readonly actions: readonly string[];
}

export interface Game<H extends GameHand, V> {
  /** The first version of the record that can hold all of its matches. */
  readonly recordVersion: number;
  /** The order of the tiles that are dealt and drawn in a hand, counted from 1. */
  orderOf(table: H['table'], seed: string, cut: string, hand: number): Tile[];
  /** Whether the lot says who opens the first hand. */
  opensByLot(table: H['table']): boolean;
  /** The next hand of a match. Only the seed and the cut decide its tiles. */
  deal(match: Match<H>, seed: string): H;
  /** A first hand whose tiles are put in order, for a lesson. */
  arrange(start: Omit<HandStart, 'table'> & Pick<Match<H>, 'table' | 'target'>): H;
  /** Throws `InputError` for a text that is no action of this game. */
  parseAction(text: string): H['steps'][number]['action'];
  legalActions(hand: H): string[];
  /** Throws `IllegalAction`, saying why. A hand that this ends has its `outcome`. */
  act(hand: H, action: string): H;
  /** The hand as it stood after its first `count` actions. */
  rewind(hand: H, count: number): H;
  viewOf(hand: H, seat?: number): V & { readonly drawn: readonly Tile[] };
  /** The same view, for someone who has not the hand but was shown it. */
  viewFrom(table: H['table'], seen: Seen): V;
  /** Checks a request of the bot protocol. */
  parseView(data: unknown): V;
  /** Whether no tile can be laid any more, so that the last draws and passes can play themselves. */
  isSpent?(hand: H): boolean;
  /** Whether the match has been decided. */
  isWon(match: Match<H>): boolean;
  /** The best of some sides' totals. */
  bestOf(scores: readonly number[]): number;
}
