// A connection is sent only what is new, so that a message does not grow with the match.

import { immutableJSONPatch, type JSONPatchDocument } from 'immutable-json-patch';
import type { RoomView } from './view.ts';

export interface Update {
  /** The server's clock, which the view's times are read against. */
  readonly now: number;
  /** A JSON Patch (RFC 6902). The first after `enter` adds the whole view, at the root. */
  readonly patch: JSONPatchDocument;
}

/** The view after an update. The parts that did not change keep their identity. */
export function applyUpdate(view: RoomView | undefined, { patch }: Update): RoomView {
  return immutableJSONPatch(view, patch);
}
