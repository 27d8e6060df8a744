import { InputError } from './errors.ts';

/** A file's text. Guessing at other encodings could change a cut, and so call a true record false. */
export function decodeText(bytes: Uint8Array): string {
  try {
    return new TextDecoder('utf-8', { fatal: true }).decode(bytes);
  } catch {
    throw new InputError({ code: 'notUtf8' });
  }
}

/** Spells out the characters that could move a terminal's cursor or reorder its line. */
export function printable(text: string): string {
  return text.replaceAll(
    /[\p{Cc}\p{Zl}\p{Zp}\p{Bidi_Control}]/gu,
    (character) => `\\u${character.charCodeAt(0).toString(16).padStart(4, '0')}`,
  );
}
