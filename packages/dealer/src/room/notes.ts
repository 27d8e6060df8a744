// What an honest browser writes down, so that it can hold the server to it.

import * as v from 'valibot';
import { count, hexOf } from './command.ts';

const DISCREPANCIES = [
  // A match or a cut under a seal that this seat was never shown.
  'seal',
  // The table, the house rules or the target changed after the seal was shown.
  'rules',
  // The seats did, or the computers under the seal are not those of the lobby.
  'seats',
  // The cut is not exactly the parts whose hashes were shown.
  'cut',
  // A seed was withheld, does not open its seal, or makes the recorded hand impossible.
  'seed',
  // What was shown during a hand is not what its seed deals.
  'deal',
  // A finished hand or the result changed, or a match was dropped before its end.
  'history',
  // A computer's play is recorded as someone else's, and so would escape the audit.
  'computer',
] as const;
export type DiscrepancyCode = (typeof DISCREPANCIES)[number];

/** What was fixed when the seal was shown. */
const sealedSchema = v.object({
  seal: v.string(),
  rules: v.string(),
  /** Who has each seat: a computer, or a person's id with a digest of their name. */
  seats: v.array(
    v.object({
      computer: v.optional(v.string()),
      person: v.optional(count),
      name: v.optional(v.string()),
    }),
  ),
  /** The computer that plays for people. Only a browser that saw the cut was shown it. */
  standIn: v.optional(v.string()),
  /** This browser's part. Without one, it can check the deals but not that nobody chose them. */
  part: v.optional(hexOf(16)),
  /** A digest of every person's hash, noted before the part is revealed. */
  hashes: v.optional(v.string()),
});
export type Sealed = v.InferOutput<typeof sealedSchema>;

const matchNotesSchema = v.object({
  sealed: sealedSchema,
  cut: v.string(),
  /** How many hands have been checked, and a digest of them. */
  checked: count,
  history: v.string(),
  isOver: v.boolean(),
  /** A digest of each position shown since: its hand, steps taken, and seat or -1. */
  sightings: v.array(v.tuple([count, count, v.number(), v.string()])),
  /** The people's seats that the computer held in the last view, and where that view was. */
  standIns: v.object({ seats: v.array(count), hand: count, steps: count, changes: count }),
});
export type MatchNotes = v.InferOutput<typeof matchNotesSchema>;

export const notesSchema = v.object({
  /** Of the latest view. */
  time: v.number(),
  number: count,
  /** Set on notes that came from another device, which may have seen more since it gave them. */
  isCopy: v.optional(v.boolean()),
  /** The latest try at a cut. */
  cut: v.optional(sealedSchema),
  match: v.optional(matchNotesSchema),
  /** The latest match in which something differed. It stays for as long as the notes do. */
  discrepancy: v.optional(
    v.object({ code: v.picklist(DISCREPANCIES), seal: v.string(), hand: v.optional(count) }),
  ),
});
export type Notes = v.InferOutput<typeof notesSchema>;
export type Discrepancy = NonNullable<Notes['discrepancy']>;
