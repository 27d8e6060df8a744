// A lobby's code, which can be read out over the phone.

import { freshSecret } from '@boneyard/engine';

/** Without 0, O, 1, I, 5, S and their like, or two letters that rhyme. One for each hex digit. */
const ALPHABET = 'ACFHLMQRWXY34679';
const LENGTH = 6;

export function freshCode(): string {
  const digits = freshSecret().slice(0, LENGTH);
  return Array.from(digits, (digit) => ALPHABET[parseInt(digit, 16)]).join('');
}

/** A code typed in any case, with or without spaces and dashes. Nothing, if it cannot be one. */
export function parseCode(typed: string): string | undefined {
  const code = typed
    .normalize('NFKC')
    .replaceAll(/[\s\p{Pd}]/gu, '')
    .toUpperCase();
  return new RegExp(`^[${ALPHABET}]{${LENGTH}}$`).test(code) ? code : undefined;
}
