import { checkRecordSize, decodeText, parseRecordOrLink, type MatchRecord } from '@boneyard/engine';

/** Reads a file that holds a record, or a link to one. Throws `InputError`. */
export async function readRecord(file: Blob): Promise<MatchRecord> {
  checkRecordSize(file.size);
  return parseRecordOrLink(decodeText(new Uint8Array(await file.arrayBuffer())));
}
