import fc from 'fast-check';
import { expect, test } from 'vitest';
import {
  act,
  bears,
  chainFrom,
  currentHand,
  dealHand,
  hash,
  historyOf,
  knowledgeOf,
  orderOf,
  parseAction,
  pipsOf,
  startHand,
  startMatch,
  tableOf,
  TABLES,
  viewOf,
  withHand,
} from '@boneyard/engine';
import { analyse, beliefsOf, chooseAction, gradePlay, playOut } from '../src/index.ts';
import { anyHandOfMatch, hasChoice, runs } from './support.ts';

const sum = (values) => values.reduce((total, value) => total + value, 0);

test('under any rules, on or off turn, beliefs add up and give nothing to what is ruled out', async () => {
  await fc.assert(
    fc.asyncProperty(anyHandOfMatch, fc.nat(), fc.nat(), async (states, at, seat) => {
      const hand = states[at % (states.length - 1)];
      const view = viewOf(hand, seat % hand.table.seats);
      const { unseen, lacks, sizes, boneyardSize } = knowledgeOf(view);
      const { holds, numbers } = await beliefsOf(view);
      expect(Object.keys(holds)).toEqual(unseen);
      for (const tile of unseen) expect(sum(holds[tile])).toBeCloseTo(1);
      for (const [place, size] of [...sizes.with(view.seat, 0), boneyardSize].entries()) {
        expect(sum(unseen.map((tile) => holds[tile][place]))).toBeCloseTo(size);
        for (const pip of lacks[place] ?? []) {
          const lacked = unseen.filter((tile) => bears(tile, pip));
          expect(numbers[place][pip] + sum(lacked.map((tile) => holds[tile][place]))).toBe(0);
        }
      }
    }),
    { numRuns: runs(12) },
  );
});

test('before a forced opening, the opener is believed to hold the double six that nobody else can', async () => {
  const hand = startHand({ table: TABLES.partners, order: orderOf(hash('open'), '') });
  const { holds } = await beliefsOf(viewOf(hand, (hand.opener + 1) % 4));
  expect(holds['6-6'][hand.opener]).toBeCloseTo(1);
});

/** The log-loss of the tiles that the other seats really hold. */
async function logLoss(hand, view, trust) {
  const { holds } = await beliefsOf(view, trust);
  const hidden = hand.held.flatMap((tiles, seat) =>
    seat === view.seat ? [] : tiles.map((tile) => holds[tile][seat]),
  );
  return -sum(hidden.map(Math.log));
}

test.each(['easy', 'medium'])('the earlier hands sharpen the reading of %s', async (level) => {
  const start = startMatch(TABLES.partners, { target: 150 });
  const { hands } = await playOut(start, chainFrom(hash(level)), level);
  let [learnt, fresh] = [0, 0];
  for (const hand of hands.slice(2, 7).map((each) => historyOf(each)[12])) {
    learnt += await logLoss(hand, viewOf(hand));
    fresh += await logLoss(hand, { ...viewOf(hand), earlier: undefined });
  }
  expect(learnt).toBeLessThan(fresh);
});

test('at double-nine, the choices still say more than the passes, late in a hand', async () => {
  const start = startMatch(TABLES.cuban, { target: 300 });
  const { hands } = await playOut(start, chainFrom(hash('nine')), 'medium');
  let [read, plain] = [0, 0];
  for (const hand of hands.slice(2, 8).map((each) => historyOf(each).at(-8))) {
    read += await logLoss(hand, viewOf(hand));
    plain += await logLoss(hand, viewOf(hand), 0);
  }
  expect(read).toBeLessThan(plain);
});

test('a seat that plays as no style does is read by the weights that it has shown', async () => {
  const lightest = ({ legal }) =>
    legal.toSorted(
      (a, b) => pipsOf(parseAction(a).tile ?? '0-0') - pipsOf(parseAction(b).tile ?? '0-0'),
    )[0];
  let match = startMatch(TABLES.partners, { target: 1000 });
  let [learnt, plain] = [0, 0];
  for (let number = 1; number <= 14; number++) {
    match = dealHand(match, hash(`lightest ${number}`));
    let hand = currentHand(match);
    while (!hand.outcome) hand = act(hand, parseAction(lightest(viewOf(hand))));
    match = withHand(match, hand);
    if (number <= 8) continue;
    const middle = historyOf(hand)[12];
    learnt += await logLoss(middle, viewOf(middle));
    plain += await logLoss(middle, viewOf(middle), 0);
  }
  expect(learnt).toBeLessThan(0.92 * plain);
});

test('an open hand too large to solve is not graded as if it were certain', async () => {
  const table = tableOf({ table: 'club-fives-2', house: { tiles: 14 } });
  let hand = startHand({ table, order: orderOf(hash('open hands'), '') });
  while (!hasChoice(hand)) hand = act(hand, parseAction(await chooseAction('easy', viewOf(hand))));
  const view = viewOf(hand);
  const analysis = await analyse(view);
  expect(analysis.exact).toBe(false);
  const best = parseAction(analysis.best).tile;
  for (const play of analysis.plays.filter(({ action }) => !action.startsWith(best))) {
    expect(play.pointsError).toBeGreaterThan(5);
    expect(gradePlay(view, analysis, play.action).grade).not.toBe('blunder');
  }
});
