import { MAX_NAME } from './limits.ts';
import { refuse, type RoomRefusal } from './refusal.ts';

/** The start of an HTML tag, or a character that could break or reorder a line. "Ana <3" is fine. */
const NOT_TEXT = /<[a-z/!?]|[\p{Cc}\p{Cs}\u202a-\u202e\u2066-\u2069]/iu;
/** U+2800 is the blank Braille pattern. */
const UNSEEN = /[\p{Default_Ignorable_Code_Point}\p{Cf}\u2800]/gu;

export function tidyName(typed: string): string {
  return typed.normalize('NFC').replaceAll(/\s+/g, ' ').trim();
}

/** The same for two names that a reader would take for one. */
function lookOf(name: string): string {
  return tidyName(name.normalize('NFKC').replaceAll(UNSEEN, '')).toLowerCase();
}

/** Why a name cannot be used, for the field to say before it is sent. An empty one can. */
export function nameRefusal(typed: string): RoomRefusal | undefined {
  const name = tidyName(typed);
  if (Array.from(name).length > MAX_NAME) return refuse('nameTooLong');
  const isInvisible = name !== '' && !/[^\p{M}\s]/u.test(lookOf(name));
  return isInvisible || NOT_TEXT.test(name) ? refuse('nameNotText') : undefined;
}

/** The name as it was typed, or with a number if another has it: a second Ana is "Ana 2". */
export function distinctName(typed: string, others: readonly { readonly name: string }[]): string {
  const taken = new Set(others.map(({ name }) => lookOf(name)));
  const wanted = tidyName(typed);
  let name = wanted;
  for (let number = 2; name && taken.has(lookOf(name)); number++) {
    const letters = Array.from(new Intl.Segmenter().segment(wanted), ({ segment }) => segment);
    while (Array.from(`${letters.join('')} ${number}`).length > MAX_NAME) letters.pop();
    name = tidyName(`${letters.join('')} ${number}`);
  }
  return name;
}
