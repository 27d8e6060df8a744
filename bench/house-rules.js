// Hard against Medium under 20 random sets of house rules, taken together.
//
//   node bench/house-rules.js [PAIRS AT EACH]

import { execFileSync } from 'node:child_process';
import { conflictsOf, hashBelow, RULE_RANGES } from '@boneyard/engine';

const SETS = 20;
const [pairs = '2'] = process.argv.slice(2);

let rolls = 0;
const below = (bound) => hashBelow(`house:${rolls++}`, bound);

/** Two amounts in three stay at their default, as in the house rules that people play. */
function randomValue(range) {
  if (range.kind === 'choice') return range.values[below(range.values.length)];
  if (below(3) > 0) return range.usual;
  const amount = () => range.min + below(range.max - range.min + 1);
  return range.kind === 'list' ? Array.from({ length: 1 + below(range.length) }, amount) : amount();
}

function randomRules() {
  const entries = Object.entries(RULE_RANGES).map(([name, range]) => [name, randomValue(range)]);
  const rules = Object.fromEntries(entries);
  return conflictsOf(rules).length === 0 ? rules : randomRules();
}

function duel(rules, seed) {
  const isForHands = rules.award === 'point' && rules.count === 'none';
  const flags = Object.entries(rules)
    .filter(([, value]) => String(value) !== '')
    .flatMap(([name, value]) => ['--rule', `${name}=${value}`]);
  const args = ['packages/arena/dist/main.js', 'duel', 'hard', 'medium', '--json', ...flags];
  const run = ['--table', 'classic-block', '--target', isForHands ? '3' : '100', '--pairs', pairs];
  return JSON.parse(
    execFileSync(process.execPath, [...args, ...run, '--seed', seed, '--jobs', '1']),
  );
}

const reports = Array.from({ length: SETS }, (_, set) => duel(randomRules(), `house ${set}`));
const meanOf = (values) => values.reduce((sum, value) => sum + value) / values.length;
const gains = reports.map(({ winRate, evenShare }) => winRate - evenShare);
const gain = meanOf(gains);
// Each set of rules is one observation, and 2.09 is Student's t for 20 of them.
const margin = 2.09 * Math.sqrt(meanOf(gains.map((each) => (each - gain) ** 2)) / (SETS - 1));
const percent = (share) => (100 * share).toFixed(1);
const matches = reports.reduce((sum, report) => sum + report.matches, 0);
console.log(
  `${percent(meanOf(reports.map((report) => report.winRate)))}% ± ${percent(margin)} of ${matches} matches,`,
  `where the even share is ${percent(meanOf(reports.map((report) => report.evenShare)))}%`,
);
