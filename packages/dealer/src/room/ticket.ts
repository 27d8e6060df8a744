// A seat on its way to another device. It goes in a link's fragment, which no server sees.

import * as v from 'valibot';
import { hexOf } from './command.ts';
import { notesSchema } from './notes.ts';

const ticketSchema = v.object({
  room: hexOf(32),
  /** Not the seat's own, but one that only moves it. */
  secret: hexOf(32),
  notes: v.optional(notesSchema),
});
export type Ticket = v.InferOutput<typeof ticketSchema>;

/** A QR code holds little, and a later position of a hand shows most of what the earlier ones did. */
const SIGHTINGS_KEPT = 2;

/** JSON, in ASCII alone. */
export function formatTicket({ room, secret, notes }: Ticket): string {
  const match = notes?.match && {
    ...notes.match,
    sightings: notes.match.sightings.slice(-SIGHTINGS_KEPT),
  };
  return JSON.stringify({ room, secret, notes: notes && { ...notes, match, isCopy: true } });
}

/** Nothing, when the text is no ticket or was cut short. */
export function parseTicket(text: string): Ticket | undefined {
  const parsed = v.safeParse(v.pipe(v.string(), v.parseJson(), ticketSchema), text);
  return parsed.success ? parsed.output : undefined;
}
