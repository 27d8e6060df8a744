// A link holds its match or its position in the fragment, which a browser never sends to a server.

import { base64urlnopad } from '@scure/base';
import { deflateSync, Inflate, strFromU8, strToU8 } from 'fflate';
import { concatBytes } from '@noble/hashes/utils.js';
import { InputError } from './errors.ts';
import { checkRecordSize, parseRecord, type MatchRecord } from './record.ts';
import { MATCH_MARK, POSITION_MARK } from './marks.ts';
import { parsePosition } from './request.ts';
import { parseJson } from './schema.ts';
import { tableOf } from './table.ts';
import type { View } from './view.ts';

/** Deflate grows at most a thousandfold, so a slice this small cannot overshoot the limit by much. */
const SLICE = 1024;

export function holdsLink(text: string, ...marks: string[]): boolean {
  return !text.trimStart().startsWith('{') && marks.some((mark) => text.includes(mark));
}

function pack(data: object): string {
  return base64urlnopad.encode(deflateSync(strToU8(JSON.stringify(data)), { level: 9 }));
}

function unpack(packed: Uint8Array): Uint8Array {
  const chunks: Uint8Array[] = [];
  let size = 0;
  const stream = new Inflate((chunk) => {
    checkRecordSize((size += chunk.length));
    chunks.push(chunk);
  });
  for (let at = 0; at < packed.length; at += SLICE) {
    stream.push(packed.subarray(at, at + SLICE), at + SLICE >= packed.length);
  }
  return concatBytes(...chunks);
}

function jsonIn(link: string, mark: string): string {
  checkRecordSize(link.length);
  // Mail and chat programs wrap long links, and people paste the punctuation after them.
  const [code] = /^[\w-]*/.exec(
    link.slice(link.indexOf(mark) + mark.length).replaceAll(/\s/g, ''),
  )!;
  try {
    return strFromU8(unpack(base64urlnopad.decode(code)));
  } catch (error) {
    if (error instanceof InputError) throw error;
    throw new InputError({ code: 'linkDamaged' });
  }
}

export function formatLink(page: string, record: MatchRecord): string {
  return page + MATCH_MARK + pack(record);
}

export function parseLink(link: string): MatchRecord {
  if (!holdsLink(link, MATCH_MARK)) throw new InputError({ code: 'linkWithoutMatch' });
  return parseRecord(jsonIn(link, MATCH_MARK));
}

/** Reads a record from its JSON or from a link. */
export function parseRecordOrLink(text: string): MatchRecord {
  return holdsLink(text, MATCH_MARK) ? parseLink(text) : parseRecord(text);
}

/** It leaves out what follows from the rest, and the rules that are the table's own. */
export function formatPositionLink(page: string, view: View): string {
  const { legal, ends: _ends, sizes: _sizes, ...position } = view;
  // Nothing else tells whether an opener may defer.
  const opens = view.actions.length === 0 && { legal };
  return page + POSITION_MARK + pack({ ...position, rules: tableOf(view).house, ...opens });
}

/** Reads a position from its JSON or from a link. */
export function parsePositionOrLink(text: string): View {
  return parsePosition(
    parseJson(holdsLink(text, POSITION_MARK) ? jsonIn(text, POSITION_MARK) : text),
  );
}
