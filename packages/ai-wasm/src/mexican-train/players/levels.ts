// Each level is bundled by itself, so a change to one leaves the names of the others.

import { actionOf, withCandidates } from './core.ts';
import type { Files, Input } from './input.ts';
import { pipMerits, planMerits } from './tips.ts';

/** The option with the greatest merit. The first breaks a tie. */
function favourite({ options }: Input, merits: readonly number[]): string {
  return options[merits.indexOf(Math.max(...merits))]!.action;
}

/** Whether this is among the share of turns, picked by the view's hash, on which a level plays as a lower one. */
function lapses({ seed }: Input, rate: number): boolean {
  return Number.parseInt(seed.slice(-8), 16) / 2 ** 32 < rate;
}

export function easy(input: Input): string {
  return favourite(input, pipMerits(input));
}

export function casual(input: Input): string {
  return lapses(input, 0.4) ? easy(input) : medium(input);
}

export function medium(input: Input): string {
  return favourite(input, planMerits(input));
}

export function skilled(input: Input, files: Files): string | Promise<string> {
  if (lapses(input, 0.3)) return medium(input);
  return withCandidates(input, files, (core) => actionOf(core, input, core.leader()));
}

export function hard(input: Input, files: Files): Promise<string> {
  return withCandidates(input, files, (core) => actionOf(core, input, core.search()));
}
