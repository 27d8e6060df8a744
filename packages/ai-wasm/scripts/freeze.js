// Run once for a release, after its version is set: puts the levels that have new names in the
// archive, and writes their golden records.

import { writeFileSync } from 'node:fs';
import * as engine from '@boneyard/engine';
import { chooseAction } from '../dist/index.js';
import { ARCHIVE_LIST, currentBuilds, formatJson, inPackage, readJson } from './names.js';

const TRAIN_HOUSES = [
  { seats: 2 },
  { seats: 8, doubleBlank: 50 },
  { set: 'double-nine', start: 'tile', doubles: 'free' },
];
const TABLES = [
  ...engine.TABLE_IDS.map(engine.parseTable),
  ...TRAIN_HOUSES.map((house) => engine.tableOf({ table: engine.TRAIN_ID, house })),
];

/** One hand, with the build in every seat. */
async function goldenRecord(table, level, build) {
  const [, seed] = engine.chainFrom(engine.hash(`golden:${table.id}`));
  const match = engine.dealHand(engine.startMatch(table), seed);
  const game = engine.gameOf(table);
  let hand = engine.currentHand(match);
  while (!hand.outcome) hand = game.act(hand, await chooseAction(level, game.viewOf(hand)));
  const players = engine.seatsOf(table).map(() => ({ name: level, bot: level, build }));
  return engine.recordOf(engine.withHand(match, hand), { players, public: true });
}

const { version } = readJson(inPackage('package.json'));
const { releases, builds } = readJson(ARCHIVE_LIST);
if (releases.includes(version)) {
  console.error(`${version} is frozen already: give the package its next version first.`);
  process.exit(1);
}

for (const { contents, ...build } of await currentBuilds()) {
  const { game, level, id, files } = build;
  if (builds.some((each) => each.id === id)) continue;
  for (const [path, bytes] of contents) writeFileSync(inPackage('archive', files[path]), bytes);
  let lines = '';
  for (const table of TABLES.filter((each) => each.game === game)) {
    lines += `${JSON.stringify(await goldenRecord(table, level, id))}\n`;
  }
  writeFileSync(inPackage(`test/fixtures/golden/${level}-${id}.jsonl`), lines);
  builds.push(build);
  console.log(`${level}@${id}`);
}
writeFileSync(ARCHIVE_LIST, formatJson({ releases: [...releases, version], builds }));
