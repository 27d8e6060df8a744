import fc from 'fast-check';
import { expect, test } from 'vitest';
import {
  act,
  bears,
  countOf,
  endOf,
  formatAction,
  historyOf,
  isDouble,
  isPlay,
  knowledgeOf,
  lay,
  legalActions,
  openPips,
  parseAction,
  pipsOf,
  playsOn,
  pointsFor,
  sideOf,
  TABLES,
  totalPips,
  viewOf,
} from '@boneyard/engine';
import { factFor } from '../../src/coach/finders.ts';
import { explain } from '../../src/index.ts';
import { anyHand, hasChoice, randomHand, randomMatch, IS_FULL, runs } from '../support.ts';

const sumOf = (events) => events.reduce((sum, { points }) => sum + points, 0);

/** Whether a fact holds, worked out again from the true hand with every tile in sight. */
function holds(fact, hand, actions) {
  const { turn, table, held } = hand;
  const [best, played] = actions.map((action) => act(hand, action));
  const hidden = [...held.filter((_, seat) => seat !== turn).flat(), ...hand.boneyard];
  const kept = (after) => after.held[turn];
  const both = (measure) => fact.best === measure(best) && fact.played === measure(played);
  const fit = (after, tiles) =>
    tiles.filter((tile) => playsOn(after.line, [tile]).length > 0).length;
  const withPip = (tiles) => tiles.filter((tile) => bears(tile, fact.pip)).length;
  const isOpen = (after) => openPips(after.line).includes(fact.pip);
  const stepsBy = (seat, tiles, after) =>
    playsOn(after.line, tiles).map((play) =>
      act({ ...after, turn: seat, held: after.held.with(seat, tiles) }, play).steps.at(-1),
    );
  const scorers = ({ line }) =>
    hidden.filter((tile) =>
      playsOn(line, [tile]).some((play) => pointsFor(table, lay(table, line, play)) > 0),
    ).length;
  const mostScored = (after) =>
    Math.max(...stepsBy(after.turn, hidden, after).map(({ events }) => sumOf(events)));
  const { lacks } = knowledgeOf(viewOf(hand));
  const canDraw = table.rules.draw && hand.boneyard.length > 0;
  const mayReply = hidden.filter(
    (tile) => canDraw || !lacks[best.turn].some((pip) => bears(tile, pip)),
  );
  const repliesThat = ({ line }, wanted) =>
    mayReply.filter((tile) =>
      playsOn(line, [tile]).some((play) => wanted({ line: lay(table, line, play) })),
    );
  const sharing = (tile) =>
    hidden.filter((each) => tile.split('-').some((pip) => each.includes(pip))).length;
  const isNext = fact.seat === best.turn;
  const isPartner = fact.seat !== turn && sideOf(table, fact.seat) === sideOf(table, turn);
  const isStuck = (after) =>
    fit(after, held[fact.seat]) === 0 && `${fact.pips}` === `${openPips(after.line)}`;
  const hasShown = (by = fact.seat) =>
    hand.steps.some(
      ({ seat, action }) => seat === by && isPlay(action) && bears(action.tile, fact.pip),
    );
  const locks = (after) =>
    fit(after, [...hidden, ...kept(after)]) === 0 && fact.held === totalPips(kept(after));
  return {
    letsWin: () => hand.target - best.scores[sideOf(table, best.turn)] <= mostScored(played),
    scores: () => both((after) => after.steps.at(-1).points),
    bonus: () =>
      stepsBy(turn, kept(best), best).some(({ events }) =>
        events.some(({ kind, points }) => kind === fact.bonus && points === fact.points),
      ),
    locks: () => locks(best),
    avoidsLock: () => locks(played),
    blocks: () => isNext && isStuck(best),
    blocksPartner: () => isPartner && isStuck(played),
    rivalLacks: () => isNext && isOpen(best) && withPip(held[fact.seat]) === 0,
    partnerLacks: () => isPartner && isOpen(played) && withPip(held[fact.seat]) === 0,
    partnerSuit: () => isPartner && isOpen(best) && hasShown(),
    rivalSuit: () => isNext && isOpen(played) && hasShown(),
    // Their figures are checked in scoring-reasons.test.ts.
    exposes: () => fact.count === countOf(played.line) && scorers(played) >= fact.played,
    risks: () => scorers(played) > 0,
    setsUp: () => fit(best, kept(best)) >= fact.best,
    comeback: () => table.seats === 2 && fit(played, hidden) >= fact.played,
    stranded: () =>
      table.seats === 2 &&
      both((after) => repliesThat(after, (reply) => fit(reply, kept(after)) === 0).length),
    shutsDouble: () =>
      mayReply.includes(`${fact.pip}-${fact.pip}`) && isOpen(played) && !isOpen(best),
    heavyReply: () => both((after) => Math.max(0, ...repliesThat(after, () => true).map(pipsOf))),
    strongSuit: () =>
      isOpen(best) &&
      fact.count === withPip(kept(best)) &&
      fact.left === fact.count + withPip(hidden),
    letsSquare: () =>
      both((after) => repliesThat(after, ({ line }) => openPips(line).length === 1).length),
    covers: () => {
      const { seat, action } = hand.steps.findLast((step) => isPlay(step.action));
      const shows = ({ line }) => endOf(line, action.arm).pip === fact.pip;
      const isRival = seat === fact.seat && sideOf(table, seat) !== sideOf(table, turn);
      return isRival && shows(hand) && shows(played) && !isOpen(best);
    },
    repeats: () => isOpen(best) && hasShown(turn) && withPip(kept(best)) > 0,
    awkward: () => both((after) => sharing(after.line.plays.at(-1).tile)),
    ownEnd: () => isOpen(best) && withPip(hidden) === 0 && withPip(kept(best)) > 0,
    options: () => both((after) => fit(after, kept(after))),
    control: () => both((after) => fit(after, hidden)),
    double: () => actions[0].tile === `${fact.pip}-${fact.pip}` && !isDouble(actions[1].tile),
    keepsDouble: () => kept(best).includes(`${fact.pip}-${fact.pip}`) && withPip(kept(best)) > 1,
    heavy: () => fact.best === pipsOf(actions[0].tile) && fact.played === pipsOf(actions[1].tile),
    lastOfNumber: () =>
      withPip(kept(best)) > 0 &&
      withPip(kept(played)) === 0 &&
      actions[0].tile.split('-').every((pip) => kept(best).some((tile) => tile.includes(pip))),
    longSuit: () => bears(actions[0].tile, fact.pip) && withPip(held[turn]) === fact.count,
    noSuit: () =>
      fact.most ===
      Math.max(
        ...[...Array(10).keys()].map((pip) => held[turn].filter((tile) => bears(tile, pip)).length),
      ),
  }[fact.kind]();
}

/** Checks the fact for each ordered pair of the first few actions, and returns their kinds. */
function checkFacts(hand) {
  const view = viewOf(hand);
  const legal = legalActions(hand).slice(-4);
  return legal.flatMap((best) =>
    legal.flatMap((played) => {
      const fact = best === played ? undefined : factFor(view, best, played);
      if (!fact) return [];
      expect(holds(fact, hand, [best, played]), JSON.stringify({ fact, view, best, played })).toBe(
        true,
      );
      const grade = {
        grade: 'mistake',
        best: formatAction(best),
        played: formatAction(played),
        fact,
      };
      expect(explain(grade)).not.toMatch(/undefined|NaN|[{}]|  | [,.]/);
      return fact.kind;
    }),
  );
}

test('under any rules, every reason is true of the hidden hand', () => {
  fc.assert(
    fc.property(anyHand, (states) => void states.filter(hasChoice).forEach(checkFacts)),
    { numRuns: runs(40) },
  );
});

test.runIf(IS_FULL)(
  'the coach can name a bonus, a lock, what the partner has shown, and when to let the partner open',
  () => {
    const hands = ['dominican', 'six-love'].flatMap(
      (id) => randomMatch(TABLES[id], id, { target: 1000, hands: 30 }).hands,
    );
    const kinds = new Set(hands.flatMap(historyOf).filter(hasChoice).flatMap(checkFacts));
    expect([...kinds]).toEqual(
      expect.arrayContaining([
        'bonus',
        'locks',
        'avoidsLock',
        'partnerSuit',
        'partnerLacks',
        'longSuit',
        'noSuit',
      ]),
    );
  },
);

test.runIf(IS_FULL)(
  'the coach can name what a reply would do, and which number or tile to play for',
  () => {
    const { hands } = randomMatch(TABLES['classic-fives'], 'replies', { target: 1000, hands: 20 });
    const kinds = new Set(hands.flatMap(historyOf).filter(hasChoice).flatMap(checkFacts));
    expect([...kinds]).toEqual(
      expect.arrayContaining([
        'comeback',
        'stranded',
        'shutsDouble',
        'heavyReply',
        'strongSuit',
        'letsSquare',
        'covers',
        'repeats',
        'awkward',
      ]),
    );
  },
);

test('a reply that would win the match is named before any count', () => {
  const hands = [...Array(12).keys()].flatMap((salt) =>
    randomHand(TABLES['classic-fives'], salt, { target: 100, scores: [60, 90] }),
  );
  expect(hands.filter(hasChoice).flatMap(checkFacts)).toContain('letsWin');
});

test('a play is given no reason over itself', () => {
  for (const view of randomHand(TABLES['club-fives-2'], 1)
    .filter(hasChoice)
    .map((hand) => viewOf(hand))) {
    const play = parseAction(view.legal[0]);
    expect(factFor(view, play, play)).toBeUndefined();
  }
});
