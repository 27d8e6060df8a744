import { spawnSync } from 'node:child_process';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll } from 'vitest';

/** A function that runs a Node script to its end. A last argument that is not text holds options. */
export function commandAt(script) {
  return (...args) => {
    const options = typeof args.at(-1) === 'object' ? args.pop() : {};
    const result = spawnSync(process.execPath, [script, ...args.map(String)], {
      encoding: 'utf8',
      maxBuffer: 1e8,
      ...options,
    });
    const lines = () =>
      result.stdout
        .trim()
        .split('\n')
        .map((line) => JSON.parse(line));
    return { ...result, lines, json: () => lines()[0] };
  };
}

/** A folder that is removed after the file's tests. */
export function scratchFolder() {
  const folder = mkdtempSync(join(tmpdir(), 'boneyard-'));
  afterAll(() => rmSync(folder, { recursive: true, force: true }));
  return folder;
}
