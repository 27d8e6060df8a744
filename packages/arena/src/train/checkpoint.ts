import { existsSync, readFileSync, renameSync, writeFileSync } from 'node:fs';

/** Saves the trainer's weights and the rounds done, so that a cut-off write loses nothing. */
export function saveCheckpoint(path: string, weights: Uint8Array, rounds: number): void {
  writeFileSync(
    `${path}.part`,
    Buffer.concat([weights, new Uint8Array(Uint32Array.of(rounds).buffer)]),
  );
  renameSync(`${path}.part`, path);
}

/** Restores the weights, and returns the rounds done: 0 when there is no checkpoint. */
export function loadCheckpoint(path: string, weights: Uint8Array): number {
  if (!existsSync(path)) return 0;
  const saved = readFileSync(path);
  weights.set(saved.subarray(0, weights.length));
  return saved.readUInt32LE(weights.length);
}
