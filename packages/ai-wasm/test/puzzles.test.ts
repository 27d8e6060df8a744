import { expect, test } from 'vitest';
import { parseView } from '@boneyard/engine';
import { themeOf } from '../src/coach/facts.ts';
import { analyse, gradePlay } from '../src/index.ts';
import { PUZZLES } from '../src/puzzles/index.ts';
import pack from '../src/puzzles/pack.json';
import { formatRow } from '../src/puzzles/row.ts';
import { IS_FULL } from './support.ts';

test('every row of the pack is a position with a choice, and is written back as it was', () => {
  expect(PUZZLES.map(formatRow)).toEqual(pack);
  for (const { view, played } of PUZZLES) expect(parseView(view).legal).toContain(played);
  expect(new Set(PUZZLES.map(({ theme, difficulty }) => theme + difficulty)).size).toBe(18);
});

test('the coach grades every play but the answer a mistake, with a reason: if not, mine again', async () => {
  for (const { view, played, theme } of PUZZLES.filter((_, index) => IS_FULL || index % 40 === 0)) {
    const analysis = await analyse(view);
    for (const { action } of analysis.plays.slice(1)) {
      const { grade, fact } = gradePlay(view, analysis, action);
      expect([grade, fact]).toEqual([expect.stringMatching(/mistake|blunder/), expect.anything()]);
    }
    expect(themeOf(gradePlay(view, analysis, played).fact)).toBe(theme);
  }
}, 120_000);
