// The trials behind the rating's model. They run on the worker threads.

import {
  analyse,
  chargeAtRandom,
  chooseAction,
  gradePlay,
  LEVELS,
  playOut,
  studySeat,
  totalCharge,
  type Decisions,
  type Level,
} from '@boneyard/ai-wasm';
import {
  chainFrom,
  hash,
  hashBelow,
  sideOf,
  sidesOf,
  startMatch,
  TABLES,
  winningSides,
  type Match,
  type Table,
  type LineTableId,
  type View,
} from '@boneyard/engine';
import { playHand, playMatch } from '../duel/play-match.ts';
import { STYLES, type Style } from './styles.ts';

export interface Pairing {
  readonly table: LineTableId;
  readonly style: Style;
  readonly against: Style;
  readonly seed: string;
}

/** A whole match, with the style in every seat of one side. */
async function playStyles(
  { table: id, style, against, seed }: Pairing,
  side: number,
): Promise<Match> {
  const table = TABLES[id];
  const { match } = await playMatch(startMatch(table), chainFrom(hash(seed)), (seat) => ({
    choose: STYLES[sideOf(table, seat) === side ? style : against],
  }));
  return match;
}

/** The style's share of the matches on one set of deals, played once from each side. */
export async function duelTrial(pairing: Pairing): Promise<number> {
  const sides = sidesOf(TABLES[pairing.table]);
  let wins = 0;
  for (const side of sides)
    wins += Number(winningSides(await playStyles(pairing, side))[0] === side);
  return wins / sides.length;
}

/** What the coach finds in the style's first seat, over one match. */
export async function studyTrial(pairing: Pairing): Promise<Decisions> {
  return (await studySeat(await playStyles(pairing, 0), 0)).decisions;
}

/** A match of Medium's, cut off before one of its hands: first hands are not typical where they pay a bonus. */
async function midMatch(table: Table, seed: string): Promise<Match> {
  const match = await playOut(startMatch(table), chainFrom(hash(seed)), 'medium');
  const played = hashBelow(seed, match.hands.length);
  return { ...match, seeds: match.seeds.slice(0, played), hands: match.hands.slice(0, played) };
}

export type LevelCharges = Record<Level | 'random', number>;

/**
 * What a side of each level would be charged in one hand. All are asked about the same positions,
 * those of Medium's own play, so that one analysis serves them all and their order is not luck.
 */
export async function levelsTrial(id: LineTableId, seed: string): Promise<LevelCharges> {
  const table = TABLES[id];
  const charges = Object.fromEntries(
    [...LEVELS, 'random'].map((level) => [level, 0]),
  ) as LevelCharges;
  const choose = async (view: View): Promise<string> => {
    const analysis = await analyse(view);
    charges.random += chargeAtRandom(view, analysis) / table.sides;
    // Hard's play is the analysis's best, and costs nothing.
    for (const level of LEVELS.filter((each) => each !== 'hard')) {
      const grade = gradePlay(view, analysis, await chooseAction(level, view));
      charges[level] += totalCharge([grade]) / table.sides;
    }
    return chooseAction('medium', view);
  };
  await playHand(await midMatch(table, `before:${seed}`), hash(seed), () => ({ choose }));
  return charges;
}
