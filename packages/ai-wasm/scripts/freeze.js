// Commits the levels as they now are to `builds/`, names them, and writes their golden records.
//
//   freeze             adds them as a new release
//   freeze --replace   puts them in the place of the newest, which must never have been published
//   freeze --check     changes nothing, and fails unless they are frozen already

import { readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { isDeepStrictEqual, parseArgs } from 'node:util';
import * as engine from '@boneyard/engine';
import { chooseAction } from '../dist/players/choose.js';
import { LEVELS } from '../dist/players/level.js';
import { bundlePlayers, idOf, PACKAGE } from './bundle-players.js';

const LIST = join(PACKAGE, 'src/builds/releases.json');
const FILES = join(PACKAGE, 'builds');
const GOLDEN = join(PACKAGE, 'test/fixtures/golden');

const goldenName = ([level, id]) => `${level}-${id}.jsonl`;

/** One hand, with the build in every seat. */
async function goldenRecord(table, level, build) {
  const [, seed] = engine.chainFrom(engine.hash(`golden:${table.id}`));
  const match = engine.dealHand(engine.startMatch(table), seed);
  let hand = engine.currentHand(match);
  while (!hand.outcome) {
    hand = engine.act(hand, engine.parseAction(await chooseAction(level, engine.viewOf(hand))));
  }
  const players = engine.seatsOf(table).map(() => ({ name: level, bot: level, build }));
  return engine.recordOf(engine.withHand(match, hand), { players, public: true });
}

async function writeGoldenRecords(ids) {
  for (const [level, id] of Object.entries(ids)) {
    const lines = [];
    for (const table of Object.values(engine.TABLES)) {
      lines.push(`${JSON.stringify(await goldenRecord(table, level, id))}\n`);
    }
    writeFileSync(join(GOLDEN, goldenName([level, id])), lines.join(''));
  }
}

function keepOnly(folder, names) {
  for (const name of readdirSync(folder)) {
    if (!name.startsWith('.') && !names.includes(name)) rmSync(join(folder, name));
  }
}

const { values: flags } = parseArgs({
  options: { replace: { type: 'boolean' }, check: { type: 'boolean' } },
});
const releases = JSON.parse(readFileSync(LIST, 'utf8'));
const { files, bytes } = await bundlePlayers();
const ids = Object.fromEntries(LEVELS.map((level) => [level, idOf(level, files)]));

if (!isDeepStrictEqual(releases.at(-1), { ids, files })) {
  if (flags.check) {
    console.error('The levels have changed since they were frozen: run "npm run freeze".');
    process.exit(1);
  }
  if (flags.replace && releases.length > 1) releases.pop();
  releases.push({ ids, files });
  for (const [name, content] of bytes) writeFileSync(join(FILES, name), content);
  await writeGoldenRecords(ids);
  writeFileSync(LIST, `${JSON.stringify(releases, null, 2)}\n`);
  keepOnly(
    FILES,
    releases.flatMap((release) => Object.values(release.files)),
  );
  keepOnly(
    GOLDEN,
    releases.flatMap((release) => Object.entries(release.ids).map(goldenName)),
  );
  console.log(ids);
}
