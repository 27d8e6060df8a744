// Each level is bundled by itself, so a change to one leaves the names of the others.

import type { Choice, Files, Input } from './input.ts';
import { obviousPlay } from './obvious.ts';
import { bestPlay, netMerits } from './search.ts';
import { pipMerits, tipMerits } from './tips.ts';

/** On some turns a level misses the fine point, and plays by a simpler habit. */
interface Lapse {
  /** A merit for each option. */
  readonly habit: (input: Input) => number[];
  /** The share of turns, which the view's hash picks. */
  readonly rate: number;
  /** It still sees that a play is bad when it is this many points behind. */
  readonly blindSpot: number;
}

/** The option with the greatest merit. The last, whose action sorts lowest, breaks a tie. */
function favourite({ options }: Input, merits: readonly number[]): string {
  return options[merits.lastIndexOf(Math.max(...merits))]!.action;
}

function favouriteWith(lapse: Lapse, input: Input, merits: readonly number[]): string {
  const roll = Number.parseInt(input.seed.slice(-8), 16) / 2 ** 32;
  if (roll >= lapse.rate) return favourite(input, merits);
  const least = Math.max(...merits) - lapse.blindSpot;
  const habits = lapse.habit(input);
  const plausible = input.options.filter((_, index) => merits[index]! >= least);
  return favourite(
    { ...input, options: plausible },
    habits.filter((_, index) => merits[index]! >= least),
  );
}

export function easy(input: Input): Choice {
  return favourite(input, pipMerits(input));
}

export function casual(input: Input): Choice {
  const lapse = { habit: pipMerits, rate: 0.55, blindSpot: 15 };
  return obviousPlay(input) ?? favouriteWith(lapse, input, tipMerits(input));
}

export function medium(input: Input): Choice {
  return obviousPlay(input) ?? favourite(input, tipMerits(input));
}

export async function skilled(input: Input, files: Files): Promise<Choice> {
  const obvious = obviousPlay(input);
  if (obvious) return obvious;
  const merits = await netMerits(input, files);
  return merits && favouriteWith({ habit: tipMerits, rate: 0.6, blindSpot: 12 }, input, merits);
}

export async function hard(input: Input, files: Files): Promise<Choice> {
  return obviousPlay(input) ?? bestPlay(input, files);
}
