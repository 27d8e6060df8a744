// The study on the command line.

import { analyse, beliefsOf, explain, gradePlay, type Beliefs } from '@boneyard/ai-wasm';
import { InputError, knowledgeOf, parsePositionOrLink, type View } from '@boneyard/engine';
import { percent } from './duel/report.ts';

interface Choice {
  readonly action: string;
  readonly points: number;
  readonly chance: number;
  readonly why: string;
}

export interface Studied extends Pick<Beliefs, 'holds'> {
  /** Null when the seat is not to move. */
  readonly best: string | null;
  /** The best first. Empty when the seat has no tile to play. */
  readonly plays: readonly Choice[];
}

/** A text holds one view, however it is laid out, or a view or a link on each line. */
export function parsePositions(text: string): View[] {
  const lines = text.split('\n');
  const filled = lines.filter((line) => line.trim());
  const isList =
    filled.length > 1 &&
    /^\s*(\{.*\}|\S*#position=\S+)\s*$/.test(filled[0]!) &&
    filled.some((line, index) => index > 0 && /[{#]/.test(line));
  if (!isList) return [parsePositionOrLink(text)];
  return lines.flatMap((line, index) => {
    try {
      return line.trim() ? parsePositionOrLink(line) : [];
    } catch (error) {
      if (error instanceof InputError) throw new InputError(`line ${index + 1}: ${error.message}`);
      throw error;
    }
  });
}

export async function study(view: View): Promise<Studied> {
  const { scores, sizes, turns, table } = knowledgeOf(view);
  const isLocked =
    turns.length >= table.seats &&
    turns.slice(-table.seats).every(({ action }) => action.kind === 'pass');
  if (isLocked || sizes.includes(0) || Math.max(...scores) >= view.target) {
    throw new InputError('actions: the hand is already over');
  }
  const { holds } = await beliefsOf(view);
  const [only = null] = view.legal;
  if (only === null || only === 'draw' || only === 'pass') return { best: only, plays: [], holds };
  const analysis = await analyse(view);
  const plays = analysis.plays.map(({ action, points, chance }) => {
    const grade = gradePlay(view, analysis, action);
    const plain = grade.grade === 'forced' ? 'There is no other choice.' : 'No play is better.';
    return { action, points, chance, why: explain(grade) ?? plain };
  });
  return { best: analysis.best, plays, holds };
}

const columns = (cells: readonly string[]): string =>
  cells.map((cell) => cell.padStart(10)).join('');

export function describeStudy({ seat }: View, { best, plays, holds }: Studied): string {
  const choices = plays.map(
    ({ action, points, chance, why }) =>
      `${action.padEnd(10)}${columns([percent(chance), points.toFixed(1)])}  ${why}`,
  );
  const head =
    plays.length > 0
      ? `${'play'.padEnd(10)}${columns(['to win', 'points'])}`
      : `Seat ${seat} ${best ? `must ${best}` : 'is not to move'}.`;
  const rows = Object.entries(holds).map(([tile, chances]) => [tile, chances!] as const);
  const places = rows[0]![1].map((_, at, all) =>
    at === all.length - 1 ? 'boneyard' : `seat ${at}`,
  );
  return [
    head,
    ...choices,
    '',
    `${'tile'.padEnd(10)}${columns(places.toSpliced(seat, 1))}`,
    ...rows.map(
      ([tile, chances]) => tile.padEnd(10) + columns(chances.toSpliced(seat, 1).map(percent)),
    ),
  ].join('\n');
}
