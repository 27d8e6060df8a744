// The messages between a page and a server: Socket.IO events, each answered by an acknowledgement.

import { freshSecret } from '@boneyard/engine';
import * as v from 'valibot';
import type { Projection } from '../project.ts';
import { count, hexOf, roomCommandSchema, setupSchema } from './command.ts';
import { MAX_LISTED } from './limits.ts';
import type { RoomRefusal } from './refusal.ts';
import type { Update } from './update.ts';
import type { OpenTable, RoomPreview, RoomSummary } from './view.ts';

/** Sent as `auth: { version }`. A refused connection's error has a `RoomRefusal` as its `data`. */
export const PROTOCOL_VERSION = 2;

const room = hexOf(32);
const secret = hexOf(32);
/** A secret that a browser keeps for all rooms, by which an open table knows whom it removed. */
const visitor = v.optional(secret);
const flag = v.optional(v.boolean());
const creation = v.object({ secret, name: v.string(), setup: setupSchema, visitor });

/** 128 random bits. A browser makes one for each room, and stores it before it is sent. */
export function freshRoomSecret(): string {
  return freshSecret().slice(0, 32);
}

export function isRoomId(text: string): boolean {
  return v.is(room, text);
}

/** Each can be sent again unchanged when no answer came. */
export const REQUEST_SCHEMAS = {
  create: creation,
  /** Names the oldest open room at the table, to be joined as from the list, or creates one. */
  find: creation,
  openTables: v.object({ visitor }),
  /** The lobby's code, for someone in it. */
  code: v.object({ room, secret }),
  lookUp: v.object({ code: v.string() }),
  peek: v.object({ room }),
  join: v.object({ room, secret, name: v.string(), visitor, isBot: flag, isFromList: flag }),
  /** Takes over a seat on a new device, with the secret whose hash `offerMove` gave. */
  move: v.object({ room, ticket: secret, secret }),
  /** Asks for updates, the first of which comes before the answer. Needed after each connect. */
  enter: v.object({ room, secret }),
  /**
   * `after` is the number of the latest view when the command is first sent. Send one command at a
   * time. Its update comes before its answer, and a repeat is refused as `stale`.
   */
  command: v.object({ after: count, command: roomCommandSchema }),
  /** The command `leave`, from outside the room. */
  leave: v.object({ room, secret }),
  /** Does nothing, and so shows that the connection lives. */
  ping: v.object({}),
  list: v.object({ rooms: v.pipe(v.array(v.object({ room, secret })), v.maxLength(MAX_LISTED)) }),
};

export type RequestName = keyof typeof REQUEST_SCHEMAS;
export type RequestOf<Name extends RequestName> = v.InferOutput<(typeof REQUEST_SCHEMAS)[Name]>;

export type Answer<Result> =
  (Result & { readonly refusal?: undefined }) | { readonly refusal: RoomRefusal };

/** `result` is as in a view, and comes even to someone who is no longer in the room. */
export type Listing = Answer<{ readonly summary: RoomSummary }> & { readonly result?: Projection };

export interface Results {
  readonly create: { readonly room: string };
  readonly find: { readonly room: string; readonly isNew: boolean };
  /** Oldest first. */
  readonly openTables: { readonly tables: readonly OpenTable[] };
  /** `until` is when it lapses, unless the match starts first. */
  readonly code: { readonly roomCode: string; readonly until: number };
  readonly lookUp: { readonly room: string };
  readonly peek: { readonly preview: RoomPreview };
  readonly join: object;
  readonly move: object;
  readonly enter: object;
  readonly leave: object;
  readonly ping: object;
  /** The number under which the command is stored. */
  readonly command: { readonly number: number };
  /** In the order asked. */
  readonly list: { readonly rooms: readonly Listing[] };
}

export type ClientEvents = {
  [Name in RequestName]: (
    request: RequestOf<Name>,
    answer: (answer: Answer<Results[Name]>) => void,
  ) => void;
};

export interface ServerEvents {
  update(update: Update): void;
  /** The secret opens the room no longer, and no more updates will come. */
  gone(refusal: RoomRefusal): void;
  /** A message came that asked for no acknowledgement, and so could not be answered with one. */
  refused(refusal: RoomRefusal): void;
}
