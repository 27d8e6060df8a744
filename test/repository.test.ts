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
