import {
  conflictsOf,
  RULE_NAMES,
  RULE_RANGES,
  LINE_TABLE_IDS,
  TABLES,
  tableOf,
  targetOf,
} from '@boneyard/engine';
import { anyTable } from '@boneyard/engine/testing';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { choiceInQuery } from '../src/app/choice-in-query.ts';
import { refusalOf, SECTIONS, withRule } from '../src/features/tables/house.ts';
import MEASURED from '../src/features/tables/lengths.json';
import {
  listed,
  queryOf,
  remember,
  rulesOf,
  selectionFor,
} from '../src/features/tables/selection.ts';
import { withPlayers } from '../src/features/tables/players.ts';
import { homeTableFor, suggestionFor } from '../src/features/tables/suggestion.ts';
import { changesText, valueName } from '../src/i18n/rules.ts';
import { tableSummary } from '../src/i18n/tables.ts';
import { DEFAULT_SETTINGS } from '../src/services/settings.ts';

const usual = (table) => ({ table, house: {} });

test.each([
  [['es-DO', 'en-US'], 'dominican'],
  [['es', 'es-pr'], 'puerto-rican'],
  [['en-JM'], 'six-love'],
  [['pt-BR'], 'brazilian'],
  [['en-GB'], 'fives-and-threes'],
  [['de-DE', 'en-US'], undefined],
  [['es-419', 'en-US'], undefined],
  [[], undefined],
])('a browser that asks for %j is suggested %s', (languages, id) => {
  expect(suggestionFor(languages)?.tables[0].id).toBe(id);
});

test('Spanish in the United States is offered the Caribbean tables, and starts at none', () => {
  const offered = suggestionFor(['es-US']).tables.map(({ id }) => id);
  expect(offered).toEqual(['dominican', 'puerto-rican', 'cuban']);
  const starts = ['es-US', 'en-US', 'en-GB', 'es-DO', 'pt-BR'].map(
    (tag) => homeTableFor([tag])?.id,
  );
  expect(starts).toEqual([undefined, undefined, undefined, 'dominican', 'brazilian']);
});

test.each([
  ['classic-draw', 3, 'club-draw-3'],
  ['club-fives-4', 2, 'club-fives-2'],
  ['cut-throat-4', 3, 'cut-throat-3'],
  ['dominican', 2, undefined],
])('%s for %i players is %s', (from, seats, to) => {
  expect(withPlayers(usual(from), seats)?.table).toBe(to);
});

test('a table’s line names the target in force', () => {
  for (const id of ['six-love', 'cut-throat-3', 'cut-throat-4'])
    expect(tableSummary(id, 3)).toMatch(/reach 3 /i);
});

test('house rules are listed with their values, and a bonus by the table’s name for it', () => {
  const house = { lock: 'nobody', outBothEnds: 1 };
  expect(changesText(tableOf({ table: 'six-love', house }))).toBe(
    'Who wins a lock (Nobody), Key (1)',
  );
});

test('only listed tables have a measured length', () => {
  expect(LINE_TABLE_IDS).toEqual(expect.arrayContaining(Object.keys(MEASURED)));
  expect(MEASURED['six-love'].hands).toBeGreaterThan(MEASURED.brazilian.hands);
});

describe('choosing a game', () => {
  const first = usual('classic-draw');

  test('Partners and then going back keeps the table, its house rules and its target', () => {
    const own = { table: 'club-draw-3', house: { lock: 'locker' }, target: 50 };
    const partners = selectionFor('partners', [own], first);
    expect(partners.table).toBe('partners');
    expect(selectionFor('draw', remember([own], partners), first)).toEqual(own);
  });

  test('keeps the seats from before Partners', () => {
    expect(selectionFor('fives', [usual('partners'), usual('club-draw-3')], first).table).toBe(
      'club-fives-3',
    );
  });

  test('takes the region’s form of Partners', () => {
    expect(selectionFor('partners', [first], first, TABLES.cuban).table).toBe('cuban');
  });

  test('does not carry a target of 50 to six-love', () => {
    const short = { ...first, target: 50 };
    expect(targetOf(listed('classic-block', short))).toBe(50);
    expect(targetOf(listed('six-love', short))).toBe(6);
  });

  test('does not carry a target in pips from a table that usually scores hands', () => {
    const inPips = { table: 'brazilian', house: { carry: 'none', award: 'others' }, target: 100 };
    expect(targetOf(listed('six-love', inPips))).toBe(6);
  });
});

describe('house rules', () => {
  test('offer every rule once, each value under a name', () => {
    expect(Object.values(SECTIONS).flat().toSorted()).toEqual(RULE_NAMES.toSorted());
    for (const name of RULE_NAMES) {
      const words = RULE_RANGES[name].values?.filter((value) => typeof value === 'string') ?? [];
      expect(new Set(words.map((value) => valueName(name, value))).size).toBe(words.length);
    }
  });

  test('refuse just the values that the engine refuses', () => {
    const { rules } = TABLES.cuban;
    expect(refusalOf(rules, 'draw', true).code).toBe('nineWithDraw');
    expect(refusalOf(rules, 'tiles', 11).code).toBe('nineWithTiles');
    expect(refusalOf(rules, 'tiles', 9)).toBeUndefined();
    expect(conflictsOf(rulesOf(withRule(usual('cuban'), 'tiles', 9)))).toEqual([]);
  });

  test('forget a rule that is put back', () => {
    const changed = withRule(usual('dominican'), 'lock', 'side');
    expect(changed.house).toEqual({ lock: 'side' });
    expect(withRule(changed, 'lock', 'locker').house).toEqual({});
  });

  test('do not leave a match to 100 hands', () => {
    const byHands = withRule(usual('partners'), 'award', 'point');
    expect(targetOf(byHands)).toBe(6);
    expect(targetOf(withRule(byHands, 'award', 'all'))).toBe(100);
  });

  test('come back whole from their link, whatever its reader had chosen', () => {
    const reader = { ...DEFAULT_SETTINGS, target: 77 };
    const property = fc.property(
      anyTable,
      fc.option(fc.integer({ min: 1, max: 1000 }), { nil: undefined }),
      ({ id, house }, target) => {
        const shared = { table: id, house, target };
        const { choice, faults } = choiceInQuery(queryOf(shared), reader);
        expect(faults).toEqual([]);
        expect([rulesOf(choice), targetOf(choice)]).toEqual([rulesOf(shared), targetOf(shared)]);
      },
    );
    fc.assert(property, { seed: 14, examples: [[TABLES['classic-block'], undefined]] });
  });
});
