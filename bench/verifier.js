// How the verifier's time and memory grow with the hands in a record, and how fast it refuses.

import { spawnSync } from 'node:child_process';
import { openSync } from 'node:fs';
import { BUILDS, playOut } from '@boneyard/ai-wasm';
import { chainFrom, hash, recordOf, startMatch, TABLES } from '@boneyard/engine';

const PEAK_MEMORY =
  'data:text/javascript,process.on("exit",()=>console.error("\\npeak",process.resourceUsage().maxRSS))';

function measure(name, options) {
  const start = performance.now();
  const { status, stderr } = spawnSync(
    process.execPath,
    ['--import', PEAK_MEMORY, 'dist/bin/boneyard-verify.js', '-'],
    options,
  );
  const ms = performance.now() - start;
  console.log(
    `${name}: exit ${status}, ${ms.toFixed(0)} ms, ${(/peak (\d+)/.exec(stderr)[1] / 1024).toFixed(0)} MB`,
  );
  return ms;
}

// At this table a hand is worth so little that a match to 1,000 outlasts 150 of them.
const match = await playOut(
  startMatch(TABLES['club-block-2'], { target: 1000 }),
  chainFrom(hash('bench')),
  'hard',
);
const record = recordOf(match, {
  players: [{ name: 'You' }, { name: 'Hard', bot: 'hard', build: BUILDS.hard }],
});
if (record.hands.length < 150) throw new Error(`the match had only ${record.hands.length} hands`);

const [none, few, many] = [0, 15, 150].map((hands) =>
  measure(`${hands} hands`, {
    input: JSON.stringify({ ...record, hands: record.hands.slice(0, hands) }),
  }),
);
console.log(
  `ten times the hands take ${((many - none) / (few - none)).toFixed(1)} times as long, start-up aside`,
);
measure('endless input', { stdio: [openSync('/dev/zero'), 'pipe', 'pipe'] });
