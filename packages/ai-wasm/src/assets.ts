import { readAsset } from '#read-asset';

/** A build's file could not be fetched, or is damaged. It says nothing about anyone's moves. */
export class BuildUnavailable extends Error {
  override readonly name = 'BuildUnavailable';

  constructor(url: URL, cause: Error) {
    super(`${url.pathname.split('/').at(-1)} could not be loaded: ${cause.message}`, { cause });
  }
}

/** Reads a file and opens it. Whatever goes wrong on the way is a `BuildUnavailable`. */
export async function loadAsset<T>(
  url: URL,
  open: (bytes: Uint8Array<ArrayBuffer>) => T | Promise<T>,
): Promise<T> {
  try {
    return await open(await readAsset(url));
  } catch (error) {
    throw new BuildUnavailable(url, error as Error);
  }
}

/** Not written inside `new URL`, where a bundler would find the files and ship them up front. */
const FROZEN_FOLDER = '../builds/';

/** Like the nets and the core, these lie one folder above the code, in a package or a bundle. */
export function frozenFileUrl(name: string): URL {
  return new URL(FROZEN_FOLDER + name, import.meta.url);
}
