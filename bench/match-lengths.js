// How long a match takes at each table, with Medium in every seat. With --write, the browser of
// tables gets the figures.

import { writeFileSync } from 'node:fs';
import { playOut } from '@boneyard/ai-wasm';
import { hash, MAX_HANDS, startMatch, TABLES } from '@boneyard/engine';

const MATCHES = 101;
const FILE = new URL('../packages/web/src/features/tables/lengths.json', import.meta.url);

async function playMatch(table, number) {
  // A chain begins with its seal, so the first hand's seed comes second.
  const chain = Array.from({ length: MAX_HANDS + 1 }, (_, at) =>
    hash(`${table.id} ${number} ${at - 1}`),
  );
  const match = await playOut(startMatch(table), chain, 'medium');
  const steps = match.hands.flatMap((hand) => hand.steps);
  const ownActions = steps.filter(({ seat }) => seat === 0).length;
  return { hands: match.hands.length, ownActions, otherActions: steps.length - ownActions };
}

const lengths = {};
for (const table of Object.values(TABLES)) {
  const matches = [];
  for (let number = 0; number < MATCHES; number++) matches.push(await playMatch(table, number));
  const at = (share, name) =>
    matches.map((match) => match[name]).toSorted((a, b) => a - b)[
      Math.round(share * (MATCHES - 1))
    ];
  lengths[table.id] = Object.fromEntries(
    Object.keys(matches[0]).map((name) => [name, at(0.5, name)]),
  );
  console.log(
    `${table.id}: median ${at(0.5, 'hands')} hands, middle half ${at(0.25, 'hands')} to ${at(0.75, 'hands')}`,
  );
}
if (process.argv.includes('--write')) writeFileSync(FILE, `${JSON.stringify(lengths, null, 2)}\n`);
