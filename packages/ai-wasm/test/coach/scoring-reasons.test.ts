import fc from 'fast-check';
import { expect, test } from 'vitest';
import {
  act,
  conflictsOf,
  isPlay,
  knowledgeOf,
  lay,
  legalActions,
  playsOn,
  pointsFor,
  sideOf,
  sidesOf,
  tableOf,
  viewOf,
} from '@boneyard/engine';
import { outBonus } from '../../../engine/src/scoring.ts';
import { choiceBetween } from '../../src/coach/choice.ts';
import { FINDERS } from '../../src/coach/finders.ts';
import { anyRules, hasChoice, randomHand, IS_FULL, runs } from '../support.ts';

const NO_PASS_BONUS = { allPass: 0, openingPass: 0 };

/** Rules under which points can be lost, which are rare among random ones. */
const anyCatch = fc.oneof(
  fc.record({
    finish: fc.constant('exact'),
    award: fc.constant('point'),
    entry: fc.constant(0),
    count: fc.constantFrom('fives', 'fives-and-threes'),
    allPass: fc.nat(3),
  }),
  fc.record({
    finish: fc.constant('reach'),
    award: fc.constant('others'),
    carry: fc.constant('none'),
    entry: fc.integer({ min: 2, max: 30 }),
    count: fc.constantFrom('fives', 'fives-and-threes'),
  }),
  fc.constant({ finish: 'love', award: 'point', entry: 0, count: 'none', ...NO_PASS_BONUS }),
);

/** A hand in which a side is often on 0, or a few points from the target. */
const anyTightHand = fc
  .tuple(anyRules, anyCatch)
  .map(([rules, caught]) => ({ ...rules, set: 'double-six', tiles: 5, ...caught }))
  .filter((rules) => conflictsOf(rules).length === 0)
  .chain((rules) => fc.tuple(fc.constant(rules), fc.nat(), fc.integer({ min: 3, max: 12 })))
  .map(([rules, salt, shortBy]) => {
    const table = tableOf({ table: 'classic-draw', rules });
    const start = rules.entry ? 0 : 200 - shortBy;
    const isOnLove = (side) => rules.finish === 'love' && side === salt % table.sides;
    const scores = sidesOf(table).map((side) => (isOnLove(side) ? 0 : start));
    return randomHand(table, salt, { target: 200, scores });
  });

/** What a play's count adds for a seat, by the rulebook and not by the engine's crediting. */
function counted({ table, target, scores, held, line }, seat, play) {
  const [worth, before] = [pointsFor(table, lay(table, line, play)), scores[sideOf(table, seat)]];
  const bonus = outBonus(table, line, play.tile)[0]?.worth ?? 0;
  const award = held[seat].length === 1 ? 1 + bonus : 0;
  if (table.rules.finish === 'exact' && before + worth + award > target) return 0;
  return before === 0 && worth < table.rules.entry ? 0 : worth;
}

/** The most that each of these tiles adds for a seat, leaving out those that add nothing. */
function scorers(hand, seat, tiles) {
  const mostFor = (tile) =>
    Math.max(0, ...playsOn(hand.line, [tile]).map((play) => counted(hand, seat, play)));
  return tiles.map(mostFor).filter((points) => points > 0);
}

const paysOutBonus = ({ kind }) => kind.startsWith('out');

/** Whether a fact keeps to the rules. Nothing for one that does not speak of points. */
function keepsToRules(fact, hand, plays) {
  const { turn: seat, table } = hand;
  const [best, played] = plays.map((play) => act(hand, play));
  const { unseen, lacks, boneyardSize } = knowledgeOf(viewOf(hand));
  const mayHold = unseen.filter((tile) => !lacks[best.turn].some((pip) => tile.includes(pip)));
  const mayDraw =
    table.rules.draw && boneyardSize > 0 ? unseen.filter((t) => !mayHold.includes(t)) : [];
  const replies = (after) => [
    ...scorers(after, after.turn, mayHold),
    ...scorers({ ...after, held: after.held.with(after.turn, unseen) }, after.turn, mayDraw),
  ];
  const both = (measure) => fact.best === measure(best) && fact.played === measure(played);
  // A bonus for sure passes comes first, and moves the score that later points are added to.
  const passesAreSure = [best, played].some(
    ({ line }) =>
      playsOn(line, unseen).length === 0 ||
      lacks.every(
        (pips, each) => each === seat || line.ends.every(({ pip }) => pips.includes(pip)),
      ),
  );
  const isUnansweredAfter = (after) => (tile) =>
    playsOn(after.line, [tile]).some((play) => {
      const reply = act({ ...after, held: after.held.with(after.turn, unseen) }, play);
      return reply.outcome || scorers(reply, seat, reply.held[seat]).length === 0;
    });
  const passesCameFirst = best.steps.at(-1).events.some(({ kind }) => kind === 'allPass');
  const lastTileEarns = () =>
    playsOn(best.line, best.held[seat]).some((play) => {
      // Whatever the others are left with, so with the least award.
      const held = best.held.map((tiles, each) => (each === seat ? tiles : []));
      const out = act({ ...best, held, turn: seat, steps: [] }, play);
      const side = sideOf(table, seat);
      return out.steps[0].events.some(paysOutBonus) && out.scores[side] > best.scores[side];
    });
  switch (fact.kind) {
    case 'scores':
      return passesCameFirst
        ? undefined
        : both((after) => counted(hand, seat, after.line.plays.at(-1)));
    case 'exposes':
      return both((after) => replies(after).length);
    case 'risks':
      return both((after) => Math.max(0, ...replies(after)));
    case 'setsUp':
      if (passesAreSure) return undefined;
      return both((after) => scorers(after, seat, after.held[seat]).length);
    case 'comeback':
      return both((after) => [...mayHold, ...mayDraw].filter(isUnansweredAfter(after)).length);
    case 'bonus':
      return fact.bonus === 'allPass' || passesAreSure ? undefined : lastTileEarns();
    case 'heavy':
    case 'heavyReply':
      return table.rules.award !== 'point' || table.rules.lock !== 'nobody';
    case 'locks':
    case 'avoidsLock':
      return Boolean(fact.nobodyWins) === (table.rules.lock === 'nobody');
    default:
      return undefined;
  }
}

/** Tries every finder, and not only the first that holds. Returns the kinds that were checked. */
function checkFinders(hand) {
  const view = viewOf(hand);
  const pair = legalActions(hand).filter(isPlay).slice(0, 2);
  if (pair.length < 2 || pair.some((play) => act(hand, play).outcome)) return [];
  return [pair, pair.toReversed()].flatMap((plays) => {
    const choice = choiceBetween(view, ...plays);
    return FINDERS.flatMap((find) => {
      const fact = find(choice);
      const verdict = fact ? keepsToRules(fact, hand, plays) : undefined;
      if (verdict === undefined) return [];
      expect(verdict, JSON.stringify({ fact, plays, view })).toBe(true);
      return fact.kind;
    });
  });
}

test('a reason speaks only of points that would count, and of pips only where they matter', () => {
  const kinds = fc
    .sample(anyTightHand, { seed: 15, numRuns: runs(150) })
    .flatMap((states) => states.filter(hasChoice).flatMap(checkFinders));
  expect([...new Set(kinds)]).toEqual(
    expect.arrayContaining([
      'scores',
      'exposes',
      'risks',
      'setsUp',
      'comeback',
      'heavy',
      ...(IS_FULL ? ['bonus', 'locks'] : []),
    ]),
  );
});
