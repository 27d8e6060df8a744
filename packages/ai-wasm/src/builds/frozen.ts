import type { View } from '@boneyard/engine';
import { sha256 } from '@noble/hashes/sha2.js';
import { bytesToHex } from '@noble/hashes/utils.js';
import { frozenFileUrl, loadAsset } from '../assets.ts';
import type { Level } from '../players/level.ts';
import type { Release } from './releases.ts';

type Choose = (level: Level, view: View) => Promise<string>;

/** What `scripts/bundle-players.js` makes of the code. */
interface FrozenCode {
  default(readFile: (path: string) => Promise<Uint8Array>): Choose;
}

/** A damaged net would make other moves, and have an honest record called false. */
function loadChecked<T>(
  name: string,
  open: (bytes: Uint8Array, url: URL) => T | Promise<T>,
): Promise<T> {
  const url = frozenFileUrl(name);
  return loadAsset(url, (bytes) => {
    if (bytesToHex(sha256(bytes)).startsWith(name.split('.')[0]!)) return open(bytes, url);
    throw new Error('its content does not match its name');
  });
}

const opened = new Map<Release, Choose>();

/** A release's own `chooseAction`. A load that fails is tried again at the next call. */
export async function loadFrozen(release: Release): Promise<Choose> {
  if (!opened.has(release)) {
    const { files } = release;
    // The page's security policy runs code only from an address, so it is checked, then imported.
    const code = await loadChecked<FrozenCode>(
      files['players.js']!,
      (_, url) => import(/* @vite-ignore */ url.href),
    );
    opened.set(
      release,
      code.default((path) => loadChecked(files[path]!, (bytes) => bytes)),
    );
  }
  return opened.get(release)!;
}
