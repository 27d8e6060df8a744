// Finds puzzles in matches of Skilled. The cheap tests come first, since most positions are not puzzles.

import { analyse, playOut, severityOf, type Analysis, type Grade } from '@boneyard/ai-wasm';
import { factFor, netMeritsOf, themeOf, type Puzzle } from '@boneyard/ai-wasm/workshop';
import {
  chainFrom,
  hash,
  historyOf,
  parseAction,
  startMatch,
  TABLES,
  viewOf,
  type Hand,
  type LineTableId,
  type View,
} from '@boneyard/engine';
import { setImmediate } from 'node:timers/promises';
import { othersBehind, playsBelowHard } from './answer.ts';

const TABLE_IDS: readonly LineTableId[] = [
  'classic-draw',
  'classic-block',
  'classic-fives',
  'partners',
];
/** Six themes in three difficulties. */
const KINDS = 18;
/** The themes that only one of the tables has. */
const OWN_TABLE: Partial<Record<Puzzle['theme'], LineTableId>> = {
  scoring: 'classic-fives',
  partner: 'partners',
};
/** The most that one table may have of any other kind. */
const TABLE_SHARE = 0.45;
/** How far ahead the answer must be: by the net, and then by the search. A Mistake is 3. */
const LEAD = { net: 4, search: 3.5 };

export interface MineOptions {
  readonly count: number;
  readonly seed: string;
  /** Stops the run at the end of a match. */
  readonly signal?: AbortSignal;
}

function hasRoom(
  pack: readonly Puzzle[],
  { view, theme, difficulty }: Puzzle,
  count: number,
): boolean {
  const alike = pack.filter((each) => each.theme === theme && each.difficulty === difficulty);
  // A little over an even share, so that the rarest kind does not hold up the end.
  const room = Math.ceil((1.2 * count) / KINDS);
  if (alike.length >= room || pack.length >= count) return false;
  if (OWN_TABLE[theme]) return OWN_TABLE[theme] === view.table;
  return alike.filter((each) => each.view.table === view.table).length < TABLE_SHARE * room;
}

/** The puzzle that a position would be, if the net's choice is right. */
async function guess(view: View): Promise<{ puzzle: Puzzle; answer: string } | undefined> {
  const merits = (await netMeritsOf(view))!;
  const [first, second] = view.legal
    .map((action, index) => ({ action, merit: merits[index]! }))
    .toSorted((a, b) => b.merit - a.merit);
  if (first!.merit - second!.merit < LEAD.net) return undefined;
  const answer = first!.action;
  const plays = [...(await playsBelowHard(view)).values()];
  const played = plays.findLast((action) => action !== answer) ?? second!.action;
  const theme = themeOf(factFor(view, parseAction(answer), parseAction(played)));
  const difficulty = ([1, 1, 2, 2] as const)[plays.indexOf(answer)] ?? 3;
  return theme === 'other' ? undefined : { puzzle: { view, played, theme, difficulty }, answer };
}

/** Whether a play would lose enough with two standard errors taken off. */
function isBeyondDoubt(grade: Grade, { plays }: Analysis): boolean {
  const { pointsError, chanceError } = plays.find(({ action }) => action === grade.played)!;
  const error = severityOf({ ...grade, loss: pointsError, chanceLoss: chanceError });
  return severityOf(grade) - 2 * error >= LEAD.search;
}

async function holds({ view, played, theme }: Puzzle, answer: string): Promise<boolean> {
  const analysis = await analyse(view);
  const grades = othersBehind(view, analysis, answer);
  if (!grades?.every(({ fact }) => fact)) return false;
  const tempting = grades.find((grade) => grade.played === played)!;
  return (
    themeOf(tempting.fact) === theme && grades.every((grade) => isBeyondDoubt(grade, analysis))
  );
}

/** At most one from a hand, so that no two are nearly the same. */
async function puzzleIn(
  hand: Hand,
  fits: (puzzle: Puzzle) => boolean,
): Promise<Puzzle | undefined> {
  for (const state of historyOf(hand).slice(0, -1)) {
    const view = viewOf({ ...state, earlier: undefined });
    const found = view.legal.length > 1 && (await guess(view));
    if (found && fits(found.puzzle) && (await holds(found.puzzle, found.answer)))
      return found.puzzle;
  }
  return undefined;
}

/** Yields the pack each time that it grows. The same seed and count give the same pack. */
export async function* mine({ count, seed, signal }: MineOptions): AsyncGenerator<Puzzle[]> {
  const pack: Puzzle[] = [];
  for (let index = 0; pack.length < count; index++) {
    // Nothing else here waits, so without this no signal is heard.
    await setImmediate();
    if (signal?.aborted) return;
    const table = TABLES[TABLE_IDS[index % TABLE_IDS.length]!];
    const match = await playOut(startMatch(table), chainFrom(hash(`${seed}:${index}`)), 'skilled');
    for (const hand of match.hands) {
      const puzzle = await puzzleIn(hand, (each) => hasRoom(pack, each, count));
      if (!puzzle) continue;
      pack.push(puzzle);
      yield pack;
    }
  }
}
