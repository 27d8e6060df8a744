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
