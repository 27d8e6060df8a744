import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import {
  act,
  actInMatch,
  chainFrom,
  conflictsOf,
  currentHand,
  dealHand,
  hash,
  isOver,
  legalActions,
  orderOf,
  parseAction,
  parseTile,
  recordOf,
  RULE_RANGES,
  seatsOf,
  startHand,
  startMatch,
  LINE_TABLE_IDS,
  tableOf,
  TABLES,
  tilesOf,
} from '../src/index.ts';

fc.configureGlobal({ seed: 28, numRuns: 150 });

export const IS_FULL = import.meta.env.MODE === 'full';

/** How many cases a test takes: all of them in `all-cases.full.test.ts`, and otherwise a fifth. */
export const runs = (all) => (IS_FULL ? all : Math.ceil(all / 5));

export const caseText = (name) => readFileSync(new URL(`cases/${name}`, import.meta.url), 'utf8');
export const caseLines = (name) =>
  caseText(name)
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line));

const pick = (options, salt) =>
  options[Number.parseInt(hash(salt).slice(0, 6), 16) % options.length];

/** Every state of a hand played at random. */
export function randomHand(table, salt, start = {}) {
  const states = [
    startHand({ table, order: orderOf(hash(`${salt}`), '', table.rules.set), ...start }),
  ];
  while (!states.at(-1).outcome) {
    states.push(act(states.at(-1), pick(legalActions(states.at(-1)), `${salt}:${states.length}`)));
  }
  return states;
}

/** A match played at random. It stops after `options.hands`, since a match to love can take hundreds. */
export function randomMatch(table, salt, options = {}) {
  const chain = chainFrom(hash(`${salt}`));
  let match = startMatch(table, options);
  const isLongEnough = () => match.hands[(options.hands ?? 40) - 1]?.outcome;
  for (let step = 0; !isOver(match) && !isLongEnough(); step++) {
    match = (match.hands.at(-1) ?? { outcome: true }).outcome
      ? dealHand(match, chain[match.hands.length + 1])
      : actInMatch(match, pick(legalActions(currentHand(match)), `${salt}:${step}`));
  }
  return match;
}

export const plainRecord = (match) =>
  recordOf(match, { players: seatsOf(match.table).map((seat) => ({ name: `Seat ${seat}` })) });

function anyValue(range) {
  if (range.kind === 'choice') return fc.constantFrom(...range.values);
  const amount = fc.integer({ min: range.min, max: range.max });
  if (range.kind === 'list') return fc.array(amount, { maxLength: range.length });
  return fc.oneof(
    fc.constant(range.usual),
    fc.integer({ min: range.min, max: range.usual + 3 }),
    amount,
  );
}

/** Puts rules that are refused together back to their defaults, one at a time. */
function allowed(rules, choices) {
  const [conflict] = conflictsOf(rules);
  if (!conflict) return rules;
  const changed = conflict.rules.filter((name) => rules[name] !== RULE_RANGES[name].usual);
  const name = changed[choices % changed.length];
  return allowed({ ...rules, [name]: RULE_RANGES[name].usual }, choices >> 1);
}

export const anyRules = fc
  .tuple(
    fc.record(
      Object.fromEntries(
        Object.entries(RULE_RANGES).map(([name, range]) => [name, anyValue(range)]),
      ),
      { noNullPrototype: true },
    ),
    fc.nat(),
    fc.nat(3),
  )
  // Left to chance, partners and the award of a point would be rare, and other rules need them.
  .map(([rules, choices, lean]) =>
    allowed(
      {
        ...rules,
        ...(lean & 1 && { seats: 4, tiles: 5 + (rules.tiles % 3) }),
        ...(lean & 2 && { award: 'point', entry: 0 }),
      },
      choices,
    ),
  );

export const anyNamedTable = fc.constantFrom(...LINE_TABLE_IDS).map((id) => TABLES[id]);

/** A named table, or one under random house rules. */
export const anyTable = fc.oneof(
  anyNamedTable,
  fc.tuple(anyNamedTable, anyRules).map(([{ id }, rules]) => tableOf({ table: id, rules })),
);

export const anyHand = fc
  .tuple(anyTable, fc.nat(), fc.option(fc.nat(), { nil: undefined, freq: 2 }))
  .map(([table, salt, leader]) =>
    randomHand(table, salt, { leader: leader && leader % table.seats }),
  );

/** A hand whose order starts with `tiles`, after some actions. */
export function handAfter(id, tiles, ...actions) {
  const first = tiles.split(/\s+/).map(parseTile);
  const rest = tilesOf(TABLES[id].rules.set).filter((tile) => !first.includes(tile));
  const order = [...first, ...rest];
  return actions.map(parseAction).reduce(act, startHand({ table: TABLES[id], order }));
}

/** The same hand with two tiles that `seat` has not seen exchanged, if its actions still hold. */
export function withHiddenSwapped(hand, seat, [one, other]) {
  const hidden = [...hand.held.filter((_, each) => each !== seat).flat(), ...hand.boneyard];
  const [a, b] = [hidden[one % hidden.length], hidden[other % hidden.length]];
  const order = hand.order.map((tile) => (tile === a ? b : tile === b ? a : tile));
  const start = startHand({
    ...hand,
    order,
    scores: hand.startScores,
    leader: hand.forced ? undefined : hand.opener,
  });
  try {
    const twin = hand.steps.reduce((state, step) => act(state, step.action), start);
    return a !== b && twin.opener === hand.opener && !twin.outcome ? twin : undefined;
  } catch {
    return undefined;
  }
}
