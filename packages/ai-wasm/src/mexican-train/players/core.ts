// Puts a view to the module that is compiled from `assembly/mexican-train`.

import type { Files, Input, Option } from './input.ts';
import { endsOf, otherEnd } from './tile.ts';

export interface CoreExports {
  readonly memory: WebAssembly.Memory;
  readonly NETS: { readonly value: number };
  readonly NETS_WEIGHTS: { readonly value: number };
  seedRandom(high: number, low: number): void;
  setRules(
    suits: number,
    seats: number,
    startsWithTrain: boolean,
    mustCover: boolean,
    doubleBlank: number,
  ): void;
  setTurn(seat: number, turns: number, hasDrawn: boolean, mayStop: boolean): void;
  setTrain(train: number, end: number, isMarked: boolean): void;
  setSeat(seat: number, size: number, lacks: number): void;
  addOpenDouble(train: number): void;
  addUnlaid(high: number, low: number, isHeld: boolean): void;
  /** Gives their count. The rest take and give a candidate's index. */
  listCandidates(): number;
  leader(): number;
  search(): number;
  takeSecondLook(best: number, deals: number): void;
  moveOf(index: number): number;
  valueOf(index: number): number;
  errorOf(index: number, best: number): number;
}

const STOP = -3;
/** A net's file holds each weight as a whole number of these, in 16 bits. */
export const WEIGHT_STEP = 1 / 512;

export function weightsOf({ memory, NETS, NETS_WEIGHTS }: CoreExports): Float32Array {
  return new Float32Array(memory.buffer, NETS.value, NETS_WEIGHTS.value);
}

export function setRules(core: CoreExports, rules: Input['rules']): void {
  const { suits, seats, start, doubles, doubleBlank } = rules;
  core.setRules(suits, seats, start === 'train', doubles === 'cover', doubleBlank);
}

/** Seeds the module's randomness from the first 64 bits of a hash in hex. */
export function seedFrom(core: CoreExports, hex: string): void {
  core.seedRandom(Number.parseInt(hex.slice(0, 8), 16), Number.parseInt(hex.slice(8, 16), 16));
}

export function moveOf({ trains }: Input, { play }: Option): number {
  return play ? play.train * 16 + otherEnd(play.tile, trains[play.train]!.end) : STOP;
}

export function actionOf(core: CoreExports, input: Input, candidate: number): string {
  return input.options.find((option) => moveOf(input, option) === core.moveOf(candidate))!.action;
}

function writeView(core: CoreExports, input: Input): void {
  setRules(core, input.rules);
  seedFrom(core, input.seed);
  core.setTurn(input.seat, input.turns, input.hasDrawn, input.mayStop);
  for (const [train, { end, isMarked }] of input.trains.entries())
    core.setTrain(train, end, isMarked);
  for (const train of input.openDoubles) core.addOpenDouble(train);
  for (const tile of input.tiles) core.addUnlaid(...endsOf(tile), true);
  for (const tile of input.unseen) core.addUnlaid(...endsOf(tile), false);
  for (const [seat, size] of input.sizes.entries()) {
    core.setSeat(
      seat,
      size,
      input.lacks[seat]!.reduce((bits, pip) => bits | (1 << pip), 0),
    );
  }
}

async function loadCore(files: Files): Promise<CoreExports> {
  const [module, net] = await Promise.all([
    files.module('mexican-train'),
    files.net('mexican-train'),
  ]);
  const core = module as CoreExports;
  weightsOf(core).set(
    Float32Array.from(new Int16Array(net.slice().buffer), (steps) => steps * WEIGHT_STEP),
  );
  return core;
}

/** By their files, since two builds may have the same code and other nets. */
const loaded = new WeakMap<Files, CoreExports>();

/** Runs `task` once the module has listed the view's moves. A load that fails is tried again at the next call. */
export async function withCandidates<T>(
  input: Input,
  files: Files,
  task: (core: CoreExports, count: number) => T,
): Promise<T> {
  const core = loaded.get(files) ?? (await loadCore(files));
  loaded.set(files, core);
  writeView(core, input);
  return task(core, core.listCandidates());
}
