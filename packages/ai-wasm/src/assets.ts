// Reads the files that builds ask for. They lie one folder above the code, in a package or a bundle.

import { sha256 } from '@noble/hashes/sha2.js';
import { bytesToHex } from '@noble/hashes/utils.js';
import { inflateSync } from 'fflate';
import { readAsset } from '#read-asset';
import current from './builds/current.json' with { type: 'json' };
import type { Files as TrainFiles } from './mexican-train/players/input.ts';
import type { Files } from './players/input.ts';
import type { CoreExports } from './players/module.ts';

/** A build's file could not be fetched, or is damaged. It says nothing about anyone's moves. */
export class BuildUnavailable extends Error {
  override readonly name = 'BuildUnavailable';
}

/** For each path that a build asks for, a name that starts with the file's SHA-256. */
export type FileNames = Readonly<Partial<Record<string, string>>>;

// Each address is spelled out so that a bundler can find the file.
const ASSETS: Readonly<Record<string, URL>> = {
  'wasm/core.wasm': new URL('../wasm/core.wasm', import.meta.url),
  'wasm/nine.wasm': new URL('../wasm/nine.wasm', import.meta.url),
  'nets/block.bin': new URL('../nets/block.bin', import.meta.url),
  'nets/draw.bin': new URL('../nets/draw.bin', import.meta.url),
  'nets/fives.bin': new URL('../nets/fives.bin', import.meta.url),
  'nets/spinner.bin': new URL('../nets/spinner.bin', import.meta.url),
  'nets/threes.bin': new URL('../nets/threes.bin', import.meta.url),
  'nets/crowd.bin': new URL('../nets/crowd.bin', import.meta.url),
  'nets/crowd-fives.bin': new URL('../nets/crowd-fives.bin', import.meta.url),
  'nets/crowd-point.bin': new URL('../nets/crowd-point.bin', import.meta.url),
  'nets/partners.bin': new URL('../nets/partners.bin', import.meta.url),
  'nets/partners-bonus.bin': new URL('../nets/partners-bonus.bin', import.meta.url),
  'nets/partners-fives.bin': new URL('../nets/partners-fives.bin', import.meta.url),
  'nets/partners-point.bin': new URL('../nets/partners-point.bin', import.meta.url),
  'nets/nine.bin': new URL('../nets/nine.bin', import.meta.url),
  'wasm/mexican-train.wasm': new URL('../wasm/mexican-train.wasm', import.meta.url),
  'nets/mexican-train.bin': new URL('../nets/mexican-train.bin', import.meta.url),
};

/** Not written inside `new URL`, where a bundler would find the files and ship them up front. */
const EARLIER_BUILDS = '../builds/';
const CURRENT_NAMES: FileNames = current.files;

/** A file that an earlier build shares with today's is shipped only as today's. */
export function urlOf(names: FileNames, path: string): URL {
  if (names[path] === CURRENT_NAMES[path]) return ASSETS[path]!;
  return new URL(EARLIER_BUILDS + names[path], import.meta.url);
}

/** Checks a file first: a damaged one would make other moves, and have an honest record called false. */
export async function loadFile<T>(
  names: FileNames,
  path: string,
  open: (bytes: Uint8Array<ArrayBuffer>) => T | Promise<T>,
): Promise<T> {
  try {
    const bytes = await readAsset(urlOf(names, path));
    if (bytesToHex(sha256(bytes)).startsWith(names[path]!.split('.')[0]!)) return await open(bytes);
    throw new Error('it is not the file that the build names');
  } catch (cause) {
    throw new BuildUnavailable(`${path} could not be loaded: ${(cause as Error).message}`, {
      cause,
    });
  }
}

export async function instantiate<T extends CoreExports>(bytes: BufferSource): Promise<T> {
  return (await WebAssembly.instantiate(bytes)).instance.exports as unknown as T;
}

/** A net's file is its deflated bytes, then the start of their SHA-256. */
export const CHECKSUM_BYTES = 8;
export const checksumOf = (bytes: Uint8Array): Uint8Array =>
  sha256(bytes).subarray(0, CHECKSUM_BYTES);
export const inflateNet = (file: Uint8Array): Uint8Array =>
  inflateSync(file.subarray(0, -CHECKSUM_BYTES));

export type AllFiles = Files & TrainFiles;

export function filesNamed(names: FileNames): AllFiles {
  return {
    module: (name: string) => loadFile(names, `wasm/${name}.wasm`, instantiate),
    net: (name: string) => loadFile(names, `nets/${name}.bin`, inflateNet),
  };
}

export const CURRENT_FILES = filesNamed(CURRENT_NAMES);
