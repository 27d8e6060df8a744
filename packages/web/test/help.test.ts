import { RULE_NAMES, TABLES, tableOf } from '@boneyard/engine';
import { anyTable } from '@boneyard/engine/testing';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { sectionsOf } from '../src/features/help/sections.ts';
import { tipsFor } from '../src/features/help/texts.ts';

function helpAt(table, target = table.target) {
  return sectionsOf(table, target)
    .flatMap(({ sentences, example }) => [...sentences.map(({ text }) => text), example?.caption])
    .join(' ');
}

test('the help names the target in force', () => {
  expect(helpAt(TABLES['classic-draw'], 50)).toContain('The first to 50 wins');
  expect(helpAt(TABLES['classic-draw'], 50)).not.toContain('100');
});

test('the help says who opens after a tied lock', () => {
  expect(helpAt(TABLES.partners)).toContain(
    'After a hand that nobody wins, the heaviest tile opens.',
  );
  expect(helpAt(TABLES.venezuelan)).toContain('whoever won');
});

test('a caption counts the spinner’s top and bottom among the ends', () => {
  expect(helpAt(TABLES['club-fives-2'])).toContain('The next tile needs a 3, 4, or 6.');
  expect(helpAt(TABLES['classic-fives'])).toContain('The next tile needs a 3 or 4.');
});

test('a caption scores by the table’s own count', () => {
  expect(helpAt(TABLES['classic-fives'])).toContain('2 + 8 = 10, worth 10 points');
  expect(helpAt(TABLES['fives-and-threes'])).toContain('2 + 8 = 10, worth 2 points');
});

test('a table that draws with every tile dealt is told to pass', () => {
  expect(helpAt(TABLES['partners-fives'])).toContain('If none of your tiles fits, you pass.');
});

test('a bonus is told at its size, and only where it can be scored', () => {
  expect(helpAt(tableOf({ table: 'dominican', house: { outBothEnds: 30 } }))).toContain(
    'adds 30 points',
  );
  expect(helpAt(tableOf({ table: 'cut-throat-3', house: { outBlank: 2 } }))).not.toContain(
    'Going out',
  );
});

test('a bonus is told under the name that the table calls out', () => {
  const termsAt = (id) =>
    sectionsOf(TABLES[id], 100).flatMap(({ sentences }) =>
      sentences.flatMap(({ term }) => term ?? []),
    );
  expect(termsAt('dominican')).toEqual(['Capicúa', 'Pase corrido', 'Opening pass']);
  expect(termsAt('brazilian')).toEqual(['Cruzada', 'Lá-e-lô', 'Carroça']);
});

test('the help names the 6-6 only where somebody must hold it', () => {
  expect(helpAt(TABLES['cut-throat-3'])).toContain('always the 6-6');
  expect(helpAt(TABLES.brazilian)).not.toContain('always the 6-6');
  expect(helpAt(TABLES.brazilian)).toContain('6-1 beats 5-2');
});

test('the help tells of no hand without a winner where every lock has one', () => {
  expect(helpAt(TABLES.dominican)).not.toContain('nobody wins');
});

test('the help has a place for every rule, and no gap in its words under any rules', () => {
  const stated = new Set();
  const property = fc.property(anyTable, (table) => {
    for (const { sentences } of sectionsOf(table, 50))
      for (const { rule } of sentences) stated.add(rule);
    expect(helpAt(table)).not.toMatch(/undefined|NaN|[{}]/);
  });
  fc.assert(property, { seed: 14, numRuns: 100 });
  expect(RULE_NAMES.filter((name) => !stated.has(name))).toEqual([]);
});

test('the tips suit the set and the scoring', () => {
  const tipsAt = (id) => tipsFor(TABLES[id].rules).flat().join(' ');
  expect(tipsAt('classic-draw')).toContain('Each number is on 7 tiles');
  expect(tipsAt('cuban')).toContain('Each number is on 10 tiles');
  expect(tipsAt('six-love')).not.toContain('what you pay');
});
