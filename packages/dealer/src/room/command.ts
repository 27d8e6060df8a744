// All that can be asked of a room. A command is judged once, and only its effect is stored.

import { houseSchema, MAX_TARGET, TABLE_IDS } from '@boneyard/engine';
import * as v from 'valibot';
import { CLOCKS } from './limits.ts';

export const PHRASES = [
  'hello',
  'goodLuck',
  'nicePlay',
  'oops',
  'thanks',
  'oneMoment',
  'yourTurn',
  'goodGame',
] as const;
export type Phrase = (typeof PHRASES)[number];

export const count = v.pipe(v.number(), v.safeInteger(), v.minValue(0));

export function hexOf(digits: number): v.GenericSchema<string> {
  return v.pipe(
    v.string(),
    v.regex(new RegExp(`^[0-9a-f]{${digits}}$`), `must be ${digits} hex digits`),
  );
}

export const setupSchema = v.object({
  table: v.picklist(TABLE_IDS),
  house: v.optional(houseSchema),
  target: v.optional(v.pipe(count, v.minValue(1), v.maxValue(MAX_TARGET))),
  /** Seconds a turn. */
  clock: v.optional(v.picklist(CLOCKS)),
  /** The level of the computers that fill free seats. */
  level: v.string(),
});
export type Setup = v.InferOutput<typeof setupSchema>;

/** What a person in a room can ask. `person` is an id from the view. */
export const roomCommandSchema = v.variant('type', [
  // In the lobby.
  v.object({ type: v.literal('rename'), name: v.string() }),
  v.object({ type: v.literal('sit'), seat: count }),
  // The host's. `place` swaps with whoever is there, and with no seat makes a watcher.
  v.object({ type: v.literal('setUp'), setup: setupSchema }),
  v.object({ type: v.literal('setOpen'), isOpen: v.boolean() }),
  v.object({ type: v.literal('place'), person: count, seat: v.optional(count) }),
  v.object({ type: v.literal('setComputer'), seat: count, level: v.optional(v.string()) }),
  v.object({ type: v.literal('remove'), person: count }),
  v.object({ type: v.literal('start') }),
  v.object({ type: v.literal('toLobby') }),
  // The cut. `observe` says when to send them.
  v.object({ type: v.literal('commit'), hash: hexOf(64) }),
  v.object({ type: v.literal('reveal'), part: hexOf(16) }),
  // The dealer's own. It refuses the last two in a room.
  v.object({ type: v.literal('act'), at: count, action: v.string() }),
  v.object({ type: v.literal('nextHand'), at: count }),
  v.object({ type: v.literal('giveUp') }),
  v.object({ type: v.literal('hint') }),
  v.object({ type: v.literal('takeBack'), at: count }),
  // Seats during a match. A watcher claims one from the next deal, and the others answer.
  v.object({ type: v.literal('leave') }),
  v.object({ type: v.literal('comeBack') }),
  v.object({ type: v.literal('giveSeat'), person: count }),
  v.object({ type: v.literal('claim'), seat: count }),
  v.object({ type: v.literal('withdraw') }),
  v.object({ type: v.literal('admit'), person: count }),
  v.object({ type: v.literal('deny'), person: count }),
  // The hash of a secret that `move` will take, once.
  v.object({ type: v.literal('offerMove'), hash: hexOf(64) }),
  v.object({ type: v.literal('rematch') }),
  v.object({ type: v.literal('say'), phrase: v.picklist(PHRASES) }),
]);
export type RoomCommand = v.InferOutput<typeof roomCommandSchema>;

/** A `key` is the hash of a person's secret. */
export interface Newcomer {
  readonly key: string;
  readonly name: string;
  readonly isBot?: boolean;
  readonly marks?: readonly string[];
  /** They want a seat at an open table, and nothing else. */
  readonly isFromList?: boolean;
}

/** What only a server can add. */
export type ServerCommand =
  | ({ readonly type: 'create'; readonly setup: Setup; readonly isOpen?: boolean } & Newcomer)
  | ({ readonly type: 'join' } & Newcomer)
  | { readonly type: 'move'; readonly ticket: string; readonly key: string }
  | { readonly type: 'connect' | 'disconnect'; readonly person: number; readonly server: string }
  | {
      readonly type: 'seal';
      readonly secret: string;
      readonly builds: Readonly<Record<string, string>>;
    }
  | {
      readonly type: 'computerActs';
      readonly at: number;
      readonly action: string;
      readonly bot: string;
      readonly build: string;
    }
  | { readonly type: 'failCut' | 'deal' | 'passHost' }
  // After the store has lost commands. It dates the room after every view that was shown of them.
  | { readonly type: 'resume' };

/** A person's command names the number of the view that it answers. */
export type Change =
  | { readonly person: number; readonly after: number; readonly command: RoomCommand }
  | { readonly person?: undefined; readonly command: ServerCommand };

export type TimedChange = Change & { readonly time: number };
