import fc from 'fast-check';
import { expect, test } from 'vitest';
import {
  act,
  endOf,
  isPlay,
  lay,
  legalActions,
  countedEnds,
  startHand,
  TABLES,
  TILES,
  viewOf,
} from '@boneyard/engine';
import { loadCore } from '../src/core.ts';
import { encodeAction, encodeTiles, writeScores, writeView } from '../src/encoding.ts';
import { loadScalarCore, NETS } from '../src/workshop.ts';
import { anyChoice, anyHand, anyTable, FIXED_CHOICES, handAfter, randomHand } from './support.ts';
import { statSync } from 'node:fs';

const core = await loadCore();
const bytesAt = (module, place, length) =>
  new Uint8Array(module.memory.buffer, place.value, length);
const sampledOrder = (module) =>
  Array.from(bytesAt(module, module.ORDER, 28), (tile) => TILES[tile]);

/** Plays that the core may treat as one: the same tile, leaving the same ends and count. */
function effectOf(hand, play) {
  const line = lay(hand.table, hand.line, play);
  const worth = hand.table.countsFives ? countedEnds(line).toSorted() : [];
  return String([play.tile, play.arm && endOf(hand.line, play.arm).pip, line.ends.length, worth]);
}

const nearTarget = fc
  .tuple(anyTable, fc.nat())
  .map(([table, salt]) => randomHand(table, salt, { target: 15 }));

test('the core and the engine agree on every turn, play, hand and score', async () => {
  await fc.assert(
    fc.asyncProperty(fc.oneof(anyHand, nearTarget), (states) => {
      const [{ table, target, order, forced, opener, scores }] = states;
      return core.at(table.id, target, (module) => {
        bytesAt(module, module.ORDER, 28).set(order.map((tile) => TILES.indexOf(tile)));
        writeScores(module, scores);
        module.probeDeal(forced ? -1 : opener);
        for (const hand of states) {
          if (hand.steps.length > 0) module.probeApply(encodeAction(hand.steps.at(-1).action));
          expect(hand.held.map((_, seat) => module.probeHand(seat))).toEqual(
            hand.held.map(encodeTiles),
          );
          expect(hand.scores.map((_, side) => module.probeScore(side))).toEqual(hand.scores);
          expect(module.probeWinner()).toBe(hand.outcome ? (hand.outcome.winner ?? -1) : -2);
          if (hand.outcome) return;
          const legal = legalActions(hand).filter(isPlay);
          const listed = Array.from(
            bytesAt(module, module.PROBE_PLAYS, module.probePlays()),
            (move) => legal.find((play) => encodeAction(play) === move),
          );
          expect(module.probeTurn()).toBe(hand.turn);
          expect(new Set(listed.map((play) => effectOf(hand, play)))).toEqual(
            new Set(legal.map((play) => effectOf(hand, play))),
          );
        }
      });
    }),
    { numRuns: 600 },
  );
});

test('every sampled deal, played through the engine, gives the same view', async () => {
  await fc.assert(
    fc.asyncProperty(anyChoice, (hand) =>
      core.at(hand.table.id, hand.target, (module) => {
        writeView(module, viewOf(hand));
        expect(module.startSampling()).toBe(1);
        for (let sample = 0; sample < 4; sample++) {
          module.nextSample();
          const start = startHand({
            ...hand,
            order: sampledOrder(module),
            scores: hand.startScores,
            leader: hand.forced ? undefined : hand.opener,
          });
          expect(
            viewOf(hand.steps.reduce((state, step) => act(state, step.action), start)),
          ).toEqual(viewOf(hand));
        }
      }),
    ),
  );
});

test('an unseen tile is sampled into the other hand as often as the odds say', async () => {
  const hand = handAfter(
    'classic-block',
    '6-6 6-3 5-2 4-4 1-0 2-2 3-0  6-1 5-5 4-3 2-1 0-0 5-4 3-3',
    '6-6',
    '6-1 left',
  );
  const share = await core.at('classic-block', 100, (module) => {
    writeView(module, viewOf(hand));
    module.seedRandom(1, 2);
    module.startSampling();
    const holds = Array.from({ length: 8000 }, () => {
      module.nextSample();
      return sampledOrder(module).slice(7, 14).includes('5-5');
    });
    return holds.filter(Boolean).length / holds.length;
  });
  expect(Math.abs(share - 6 / 20)).toBeLessThan(0.02);
});

test('the builds with and without SIMD give the same values, to the last bit', async () => {
  const scalar = await loadScalarCore();
  for (const hand of FIXED_CHOICES.filter((_, index) => index % 20 === 0)) {
    const values = (module) => {
      module.seedRandom(3, 4);
      writeView(module, viewOf(hand));
      return [module.search(), ...bytesAt(module, module.CANDIDATES, 128)];
    };
    expect(await scalar.at(hand.table.id, hand.target, values)).toEqual(
      await core.at(hand.table.id, hand.target, values),
    );
  }
});

test('the module never grows, and is under 64 MB', async () => {
  const before = core.exports.memory.buffer;
  for (const hand of FIXED_CHOICES.slice(0, 20)) {
    await core.at(hand.table.id, hand.target, (module) => {
      writeView(module, viewOf(hand));
      module.search();
    });
  }
  expect(core.exports.memory.buffer).toBe(before);
  expect(before.byteLength).toBeLessThan(64 * 2 ** 20);
});

test('the nets cover every table once, in under 1.5 MB', () => {
  expect(NETS.flatMap((net) => net.tables).toSorted()).toEqual(Object.keys(TABLES).toSorted());
  expect(NETS.reduce((bytes, net) => bytes + statSync(net.url).size, 0)).toBeLessThan(1_500_000);
});
