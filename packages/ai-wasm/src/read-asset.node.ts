import { readFile } from 'node:fs/promises';

export async function readAsset(url: URL): Promise<Uint8Array<ArrayBuffer>> {
  return readFile(url);
}
