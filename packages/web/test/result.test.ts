import fc from 'fast-check';
import { expect, test } from 'vitest';
import { sidesOf } from '@boneyard/engine';
import { anyTable } from '@boneyard/engine/testing';
import { positionAt } from '../../../test/support/positions.js';
import { describeHand } from '../src/screens/play/line/commentary.ts';
import { ledgerOf } from '../src/screens/play/line/ledger-lines.ts';
import { describeOutcome, describeResult } from '../src/screens/play/outcomes.ts';
import { lineSituationOf } from '../src/screens/play/line/situation.ts';
import { turnsOf } from '../src/board/seat-turns.ts';
import { explainLock, momentOf } from '../src/screens/play/line/endings.ts';
import { nextLevelAfter } from '../src/screens/play/next-level.ts';

const at = (terms, wanted) => lineSituationOf(positionAt(terms, wanted).shown);
const endsWith =
  (kind) =>
  ({ hand }) =>
    hand.outcome && hand.steps.at(-1).events.some((event) => event.kind === kind);
const labelsOf = (situation) => ledgerOf(situation).map(({ label }) => label);

test('under any rules, the lines of a result add up from the score before the hand to the score after it', () => {
  fc.assert(
    fc.property(anyTable, fc.integer({ min: 1, max: 3 }), ({ id, house }, number) => {
      const situation = at(
        { table: id, house, target: 1000 },
        ({ hand }) => hand.outcome && hand.number >= number,
      );
      const { startScores, scores } = situation.hand;
      const lines = ledgerOf(situation).filter(({ isLost }) => !isLost);
      const totals = sidesOf(situation.game).map((side) =>
        lines.reduce((sum, { amounts }) => sum + (amounts.get(side) ?? 0), startScores[side]),
      );
      expect(totals).toEqual(scores);
    }),
    { numRuns: 40 },
  );
});

test('the working of an award comes to the award', () => {
  const situation = at(
    { table: 'club-fives-4' },
    ({ hand: { outcome } }) =>
      outcome?.less > 0 && outcome.award > 0 && (outcome.pips - outcome.less) % 5 > 0,
  );
  const { detail, amounts } = ledgerOf(situation).at(-1);
  const [, added, less] = /^([\d +]+) − (\d+), to the nearest five$/.exec(detail);
  const balance = added.split('+').reduce((sum, pips) => sum + Number(pips), -less);
  expect([...amounts.values()]).toEqual([5 * Math.round(balance / 5)]);
});

test('a bonus has a line under the name that its table gives it', () => {
  expect(labelsOf(at({ table: 'dominican' }, endsWith('outBothEnds')))).toContain('Capicúa');
  expect(
    labelsOf(at({ table: 'six-love', house: { outBothEnds: 1 } }, endsWith('outBothEnds'))),
  ).toContain('Key');
});

test('a score that is lost says why', () => {
  const overshot = at(
    { table: 'fives-and-threes', target: 9 },
    ({ hand }) => hand.outcome && hand.steps.some(({ events }) => events[0]?.lost),
  );
  expect(ledgerOf(overshot)).toContainEqual(
    expect.objectContaining({ isLost: true, detail: 'lost: past the target' }),
  );
});

test('a lock names its winner, and the pips that decided it', () => {
  const situation = at(
    { table: 'partners' },
    ({ hand }) => hand.outcome?.kind === 'lock' && hand.outcome.winner % 2 === 1,
  );
  expect(describeOutcome(situation, situation.hand.outcome)).toBe('Locked. They win the hand');
  const [, ours, theirs] = /Us\s(\d+)\spips?, Them\s(\d+)/.exec(explainLock(situation)).map(Number);
  expect(ours).toBe(situation.hand.outcome.pips);
  expect(theirs).toBeLessThan(ours);
});

test('a match that ends on a count names the tile that won it', () => {
  let ended;
  positionAt({ table: 'classic-fives', target: 20 }, (_, next) => {
    ended = next;
    return next.hand.outcome?.kind === 'target';
  });
  const [tile] = ended.hand.steps.at(-1).action.split(' ');
  expect(describeOutcome(lineSituationOf(ended), ended.hand.outcome)).toBe(
    `You reached the target with ${tile}`,
  );
});

test('partners are Us and Them, but people who share a device go by their names', () => {
  const won = { kind: 'won', side: 0, winners: [0] };
  expect(
    describeResult(
      at({ table: 'partners' }, () => true),
      won,
    ),
  ).toBe('We won the match!');
  const shared = at({ table: 'partners', people: ['Ana', 'Luis', 'Eva', 'Tom'] }, () => true);
  expect(describeResult(shared, won)).toBe('Ana and Eva won the match');
});

test('the hand so far has each turn once, with its draws and the numbers that it passed on', () => {
  const situation = at({ table: 'classic-draw' }, ({ hand }) => hand.outcome?.kind === 'lock');
  const turns = turnsOf(situation);
  expect(turns.reduce((sum, { drawn }) => sum + drawn, 0)).toBe(14);
  expect(turns.map(({ seat }) => seat)).toEqual(
    turns.map((_, index) => (situation.hand.opener + index) % 2),
  );
  expect(turns.at(-1)).toMatchObject({
    ending: { kind: 'pass' },
    open: [situation.line.ends[0].pip],
  });
});

test("a screen reader is told the player's own draws, and nobody's on a shared device", () => {
  const drewTwo = ({ hand }) => hand.drawn.length === 2;
  const solo = at({ table: 'classic-draw' }, drewTwo);
  expect(describeHand(solo).filter((line) => line.startsWith('You drew'))).toEqual(
    solo.hand.drawn.map((tile) => `You drew ${tile}.`),
  );
  const shared = at({ table: 'classic-draw', people: ['Ana', 'Luis'] }, drewTwo);
  for (const tile of shared.hand.tiles) expect(describeHand(shared).join()).not.toContain(tile);
});

test('counts that were lost below the entry are not added up', () => {
  const lostBy = ({ hand }, side) =>
    hand.steps
      .flatMap(({ events }) => events)
      .filter((each) => each.lost && each.side === side && each.worth === 10);
  const situation = at(
    { table: 'classic-fives', house: { entry: 15 } },
    (shown) => shown.hand.outcome && lostBy(shown, 0).length === 2,
  );
  const lost = ledgerOf(situation).filter(({ isLost }) => isLost);
  expect(lost).toContainEqual(
    expect.objectContaining({ label: '2 × Count', amounts: new Map([[0, 10]]) }),
  );
  expect(Math.max(...lost.flatMap(({ amounts }) => [...amounts.values()]))).toBeLessThan(15);
});

test('a tied lock between partners gives both sides’ pips', () => {
  const situation = at({ table: 'partners' }, ({ hand }) => hand.outcome?.kind === 'tie');
  expect(explainLock(situation)).toMatch(
    /^The sides have the same pips: Us (\d+\spips), Them \1\.$/,
  );
});

test('a partner who defers gives the opening to you', () => {
  const dealt = at({ table: 'cuban' }, ({ hand }) => hand.legal.includes('defer'));
  const steps = [{ seat: 2, action: { kind: 'defer' }, events: [] }];
  expect(describeHand({ ...dealt, steps }).at(-1)).toBe('Tambo gave the opening to you.');
});

test('going out on both ends is a capicúa wherever the engine pays for one', () => {
  const terms = { table: 'dominican' };
  const isPlain = (shown) =>
    shown.hand.outcome?.kind === 'domino' && !endsWith('outBothEnds')(shown);
  expect([endsWith('outBothEnds'), isPlain].map((wanted) => momentOf(at(terms, wanted)))).toEqual([
    'capicua',
    'domino',
  ]);
});

test('the next level is due after two unassisted wins in a row at this one', () => {
  const won = (id, more) => ({ id, mode: 'solo', level: 'medium', outcome: 'won', ...more });
  const after = (...results) => nextLevelAfter('last', results);
  expect(after(won('last'), won('a', { level: 'hard', outcome: 'lost' }), won('b'))).toBe(
    'skilled',
  );
  expect(after(won('last'))).toBeUndefined();
  expect(after(won('last'), won('a', { outcome: 'lost' }), won('b'))).toBeUndefined();
  expect(after(won('last', { assisted: true }), won('a'))).toBeUndefined();
  expect(after(won('last', { level: 'hard' }), won('a', { level: 'hard' }))).toBeUndefined();
});
