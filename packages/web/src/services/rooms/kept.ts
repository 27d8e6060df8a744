// What this browser keeps of each room, by the room's id. All of its tabs share it.

import { freshRoomSecret, notesSchema } from '@boneyard/dealer/room';
import { houseSchema, TABLE_IDS } from '@boneyard/engine';
import * as v from 'valibot';
import { collection } from '../storage/index.ts';

/** Enough to list a room while its server cannot be asked. */
const labelSchema = v.object({
  table: v.picklist(TABLE_IDS),
  house: v.optional(houseSchema),
  /** Of the others in seats. */
  names: v.array(v.string()),
  isSeated: v.boolean(),
  /** Whether this person has left a seat to the computer. */
  hasLeft: v.optional(v.boolean()),
  /** Whether its match had ended, with no other begun. */
  isOver: v.optional(v.boolean()),
  seenAt: v.number(),
  /** The refusal that said that the place is gone. The server is not asked again. */
  goneAs: v.optional(v.string()),
});
export type RoomLabel = v.InferOutput<typeof labelSchema>;

const keptRoomSchema = v.object({
  secret: v.string(),
  notes: v.optional(notesSchema),
  /** The latest match in which a computer's choice could not have come from its own view. */
  failedAudit: v.optional(v.object({ seal: v.string(), hand: v.optional(v.number()) })),
  /** Absent until the room has been entered. */
  label: v.optional(labelSchema),
});
export type KeptRoom = v.InferOutput<typeof keptRoomSchema>;

export const keptRooms = collection('rooms', keptRoomSchema);

/** The secret under `key`. A new one is stored before it is sent, so a lost answer loses no seat. */
export async function secretFor(key: string): Promise<string> {
  const fresh = { secret: freshRoomSecret() };
  let kept: KeptRoom = fresh;
  await keptRooms.update(key, (stored) => (kept = stored ?? fresh));
  return kept.secret;
}

/** Changes a room's entry, unless another tab has since removed it or stored another secret. */
export function reviseRoom(
  room: string,
  secret: string,
  revise: (kept: KeptRoom) => KeptRoom | undefined,
): Promise<void> {
  return keptRooms.update(room, (stored) => (stored?.secret === secret ? revise(stored) : stored));
}

export function forgetRoom(room: string, secret: string): Promise<void> {
  return reviseRoom(room, secret, () => undefined);
}
