import { base64urlnopad } from '@scure/base';
import { deflateSync, Inflate, strFromU8, strToU8 } from 'fflate';
import { concatBytes } from '@noble/hashes/utils.js';
import { InputError } from './errors.ts';
import { checkRecordSize, parseRecord, type MatchRecord } from './record.ts';

const MARK = '#match=';
/** Deflate grows at most a thousandfold, so a slice this small cannot overshoot the limit by much. */
const SLICE = 1024;

export function isMatchLink(text: string): boolean {
  return !text.trimStart().startsWith('{') && text.includes(MARK);
}

/** A link that holds the record in its fragment, which a browser never sends to a server. */
export function formatLink(page: string, record: MatchRecord): string {
  const packed = deflateSync(strToU8(JSON.stringify(record)), { level: 9 });
  return page + MARK + base64urlnopad.encode(packed);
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

export function parseLink(link: string): MatchRecord {
  checkRecordSize(link.length);
  if (!isMatchLink(link)) throw new InputError({ code: 'linkWithoutMatch' });
  // Mail and chat programs wrap long links, and people paste the punctuation after them.
  const [code] = /^[\w-]*/.exec(
    link.slice(link.indexOf(MARK) + MARK.length).replaceAll(/\s/g, ''),
  )!;
  let json: string;
  try {
    json = strFromU8(unpack(base64urlnopad.decode(code)));
  } catch (error) {
    if (error instanceof InputError) throw error;
    throw new InputError({ code: 'linkDamaged' });
  }
  return parseRecord(json);
}

/** Reads a record from its JSON or from a link. */
export function parseRecordOrLink(text: string): MatchRecord {
  return isMatchLink(text) ? parseLink(text) : parseRecord(text);
}
