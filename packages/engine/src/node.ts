// Reading a record in Node, for both commands. It is a separate entry, so the engine stays pure.

import { createReadStream } from 'node:fs';
import { getStreamAsBuffer, MaxBufferError } from 'get-stream';
import { InputError } from './errors.ts';
import { holdsLink, parseLink, parseRecordOrLink } from './link.ts';
import { MATCH_MARK, POSITION_MARK } from './marks.ts';
import { checkRecordSize, MAX_RECORD_BYTES, type MatchRecord } from './record.ts';
import { decodeText } from './text.ts';

const FILE_FAULTS: Readonly<Record<string, string>> = {
  ENOENT: 'there is no such file',
  EISDIR: 'it is a folder: name the records in it',
  EACCES: 'permission to read it is denied',
};

function isLink(source: string): boolean {
  return holdsLink(source, MATCH_MARK, POSITION_MARK) || /^https?:\/\//i.test(source);
}

/** What to call a source in a report. A link is too long to repeat. */
export function nameOf(source: string): string {
  if (source === '-') return 'standard input';
  return isLink(source) ? 'the link' : source;
}

async function readBytes(source: string): Promise<Uint8Array> {
  try {
    const stream = source === '-' ? process.stdin : createReadStream(source);
    return await getStreamAsBuffer(stream, { maxBuffer: MAX_RECORD_BYTES });
  } catch (error) {
    if (error instanceof MaxBufferError) checkRecordSize(Infinity);
    const { code = '', message } = error as NodeJS.ErrnoException;
    throw new InputError(FILE_FAULTS[code] ?? message);
  }
}

/** The text of a file, of `-` for standard input, or a link as it is. Throws only `InputError`. */
export async function readText(source: string): Promise<string> {
  return isLink(source) ? source : decodeText(await readBytes(source));
}

/** Reads a record from a file, a link, or `-` for standard input. Throws only `InputError`. */
export async function readRecord(source: string): Promise<MatchRecord> {
  return isLink(source) ? parseLink(source) : parseRecordOrLink(await readText(source));
}
