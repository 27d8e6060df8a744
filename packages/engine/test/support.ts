import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import {
  act,
  actInMatch,
  chainFrom,
  currentHand,
  dealHand,
  hash,
  legalActions,
  orderOf,
  parseAction,
  parseTile,
  recordOf,
  seatsOf,
  startHand,
  startMatch,
  TABLE_IDS,
  TABLES,
  TILES,
  winningSide,
} from '../src/index.ts';

fc.configureGlobal({ seed: 28, numRuns: 150 });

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
  const states = [startHand({ table, order: orderOf(hash(`${salt}`), ''), ...start })];
  while (!states.at(-1).outcome) {
    states.push(act(states.at(-1), pick(legalActions(states.at(-1)), `${salt}:${states.length}`)));
  }
  return states;
}

export function randomMatch(table, salt, options = {}) {
  const chain = chainFrom(hash(`${salt}`));
  let match = startMatch(table, options);
  for (let step = 0; winningSide(match) === undefined; step++) {
    match = (match.hands.at(-1) ?? { outcome: true }).outcome
      ? dealHand(match, chain[match.hands.length + 1])
      : actInMatch(match, pick(legalActions(currentHand(match)), `${salt}:${step}`));
  }
  return match;
}

export const plainRecord = (match) =>
  recordOf(match, { players: seatsOf(match.table).map((seat) => ({ name: `Seat ${seat}` })) });

export const anyTable = fc.constantFrom(...TABLE_IDS).map((id) => TABLES[id]);

export const anyHand = fc
  .tuple(anyTable, fc.nat(), fc.option(fc.nat(), { nil: undefined, freq: 2 }))
  .map(([table, salt, leader]) =>
    randomHand(table, salt, { leader: leader && leader % table.seats }),
  );

/** A hand whose order starts with `tiles`, after some actions. */
export function handAfter(id, tiles, ...actions) {
  const first = tiles.split(/\s+/).map(parseTile);
  const order = [...first, ...TILES.filter((tile) => !first.includes(tile))];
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
