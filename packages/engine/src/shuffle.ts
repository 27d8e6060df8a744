import { sha256 } from '@noble/hashes/sha2.js';
import { bytesToHex, randomBytes, utf8ToBytes } from '@noble/hashes/utils.js';
import { tilesOf, type SetName, type Tile } from './tile.ts';

/** The length of a chain, and so the most hands that a match can have. */
export const MAX_HANDS = 1000;
/** In code points. */
export const MAX_CUT = 100;

/** The SHA-256 of a text's UTF-8 bytes, in hex. */
export function hash(text: string): string {
  return bytesToHex(sha256(utf8ToBytes(text)));
}

/** A whole number from 0 to below `bound`, from the first 32 bits of a text's hash. */
export function hashBelow(text: string, bound: number): number {
  return Number.parseInt(hash(text).slice(0, 8), 16) % bound;
}

/** The secret end of a new chain, from the platform's secure random source. */
export function freshSecret(): string {
  return bytesToHex(randomBytes(32));
}

/** The start of the public chain for a calendar date, written as `2027-01-31`. */
export function dailySecret(date: string): string {
  return hash(`boneyard daily ${date}`);
}

/** A match's chain: the seal at index 0, and the seed of hand n at index n. */
export function chainFrom(secret: string): string[] {
  const links = [secret];
  while (links.length <= MAX_HANDS) links.push(hash(links.at(-1)!));
  return links.toReversed();
}

/** A cut as it enters the deals: trimmed, in NFC and within the limit. */
export function tidyCut(typed: string): string {
  return Array.from(typed.trim().normalize('NFC')).slice(0, MAX_CUT).join('').trimEnd();
}

export function orderOf(seed: string, cut: string, set: SetName = 'double-six'): Tile[] {
  return tilesOf(set)
    .map((tile) => ({ tile, key: hash(`${seed}:${cut}:${tile}`) }))
    .toSorted((a, b) => (a.key < b.key ? -1 : 1))
    .map(({ tile }) => tile);
}

/** The seat that opens, where the first hand is opened by lot. */
export function lotOf(seed: string, cut: string, seats: number): number {
  return hashBelow(`${seed}:${cut}:lot`, seats);
}
