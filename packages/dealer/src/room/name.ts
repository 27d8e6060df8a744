import { MAX_NAME } from './limits.ts';
import { refuse, type RoomRefusal } from './refusal.ts';

/** The start of an HTML tag, or a character that could break or reorder a line. "Ana <3" is fine. */
const NOT_TEXT = /<[a-z/!?]|[\p{Cc}\p{Cs}\u202a-\u202e\u2066-\u2069]/iu;

export function tidyName(typed: string): string {
  return typed.normalize('NFC').replaceAll(/\s+/g, ' ').trim();
}

/** Why a name cannot be used, for the field to say before it is sent. An empty one can. */
export function nameRefusal(typed: string): RoomRefusal | undefined {
  const name = tidyName(typed);
  if (Array.from(name).length > MAX_NAME) return refuse('nameTooLong');
  return NOT_TEXT.test(name) ? refuse('nameNotText') : undefined;
}
