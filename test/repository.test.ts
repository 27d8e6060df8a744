import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { toJsonSchema } from '@valibot/to-json-schema';
import { expect, test } from 'vitest';
import {
  addDecisions,
  analyse,
  chooseAction,
  describeLoss,
  explain,
  gradePlay,
  ratingOf,
  remarkOn,
  studySeat,
} from '@boneyard/ai-wasm';
import {
  act,
  formatAction,
  hash,
  legalActions,
  orderOf,
  recordSchema,
  startHand,
  TABLES,
  viewOf,
} from '@boneyard/engine';

// The docs and the examples show these names, so docs/compatibility.md promises them.
test('the documented names play a hand, grade it and rate its player', async () => {
  const table = TABLES['classic-block'];
  let hand = startHand({ table, order: orderOf(hash('any seed'), 'any cut'), leader: 0 });
  const view = viewOf(hand);
  const analysis = await analyse(view);
  expect(await chooseAction('hard', view)).toBe(analysis.best);
  expect(legalActions(hand).map(formatAction)).toContain(analysis.best);

  const grade = gradePlay(view, analysis, analysis.plays.at(-1).action);
  expect(remarkOn(grade)).toMatchObject({ kind: 'beats', better: analysis.best });
  expect(explain(grade)).toContain(`${analysis.best} would have been better`);
  expect(describeLoss(grade)).toMatch(/^\d+\.\d points$/);

  while (!hand.outcome) hand = act(hand, legalActions(hand)[0]);
  const { decisions } = await studySeat({ table, hands: [hand] }, 0);
  expect(ratingOf(table, addDecisions([decisions, decisions]))).toMatchObject({ hands: 2 });
});

test('the published JSON Schema is the one that reads records', async () => {
  const schema = toJsonSchema(recordSchema, { typeMode: 'input', ignoreActions: ['check'] });
  await expect(`${JSON.stringify(schema, null, 2)}\n`).toMatchFileSnapshot(
    '../docs/record.schema.json',
  );
});

/** Our names are not ours in npm's registry, so these would run a stranger's package. */
const FETCHES =
  /\b(npx|pnpx|bunx|(npm|pnpm|yarn|bun) (exec|x|dlx|i|install|add))\s+(-\S+\s+)*(--package=)?@?boneyard\b/;

test('no doc or message gives a command that would fetch one of our names', () => {
  expect('npx --yes boneyard-verify').toMatch(FETCHES);
  const files = execFileSync('git', ['ls-files', '*.md', '*.po', '*.html', '*/src/*', 'examples'], {
    encoding: 'utf8',
  });
  const fetching = files
    .trim()
    .split('\n')
    .filter((file) => FETCHES.test(readFileSync(file, 'utf8')));
  expect(fetching).toEqual([]);
});
