import { expect, test } from 'vitest';
import { choiceInQuery } from '../src/app/choice-in-query.ts';
import { DEFAULT_SETTINGS } from '../src/services/settings.ts';

async function read(search, stored = {}) {
  const { choice, faults } = choiceInQuery(search, { ...DEFAULT_SETTINGS, ...stored });
  return { choice, faults: await Promise.all(faults.map(async (fault) => fault())) };
}

test.each([
  '?table=dominican&level=hard&lock=side&lang=es',
  '?Table=Dominican&LEVEL=Hard&Lock=SIDE&lang=es-DO',
  '?table=dominican+&level=%20hard&lock=side&lang=es_DO&',
  '?utm_source=chat&table=dominican&level=hard&lock=side&lang=es&fbclid=x1',
])('%s chooses the table, the level, the rule and the language', async (search) => {
  expect(await read(search)).toEqual({
    choice: { table: 'dominican', house: { lock: 'side' }, level: 'hard', language: 'es' },
    faults: [],
  });
});

test('a query that is not about the game changes nothing and says nothing', async () => {
  expect(await read('?v=3&from=home')).toEqual({ choice: {}, faults: [] });
});

test('a link to a table has that table’s target, unless it names one', async () => {
  const stored = { target: 50, house: {} };
  expect((await read('?table=partners', stored)).choice).toHaveProperty('target', undefined);
  expect((await read('?table=partners&target=70', stored)).choice.target).toBe(70);
});

test.each([
  ['?table=dominican&outBothEnds=300&allPass=30', /300/],
  ['?table=dominican&gravity=2&allPass=30', /gravity/],
  ['?table=cuban&draw=true&allPass=30', /without drawing/],
])('%s loses its one bad rule, and no other', async (search, message) => {
  expect(await read(search)).toMatchObject({
    choice: { house: { allPass: 30 } },
    faults: [expect.stringMatching(message)],
  });
});

test.each([
  ['?table=chess', /chess/],
  ['?table=cuban&lokc=side', /lokc/],
  ['?table=cuban&tiles=99', /99/],
  ['?level=grandmaster', /grandmaster.*easy, casual, medium, skilled, or hard/],
  ['?target=1e3', /1e3.*from 1 to/],
  ['?target=0', /from 1 to/],
  ['?lang=tlh', /tlh.*en or es/],
])('%s is refused by name', async (search, message) => {
  const { choice, faults } = await read(search);
  expect(faults).toEqual([expect.stringMatching(message)]);
  expect(choice.house ?? {}).toEqual({});
});
