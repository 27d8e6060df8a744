import { readdirSync, statSync } from 'node:fs';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import {
  act,
  countedEnds,
  endOf,
  formatAction,
  isDouble,
  lay,
  legalActions,
  nextLeader,
  openPips,
  playsOn,
  pointsFor,
  startHand,
  TABLES,
  tilesOf,
  viewOf,
} from '@boneyard/engine';
import { inputOf } from '../src/input.ts';
import { encodeAction, encodeTile, writeView } from '../src/players/encoding.ts';
import { coreAt, loadScalarCore, netAt, setupOf } from '../src/workshop.ts';
import { anyChoice, anyHandOfMatch, FIXED_CHOICES, handAfter, runs } from './support.ts';

const moveOf = (action) => encodeAction(formatAction(action));

const bytesAt = (module, place, length) =>
  new Uint8Array(module.memory.buffer, place.value, length);

const sampledOrder = (module, hand) =>
  Array.from(
    bytesAt(module, module.ORDER, hand.order.length),
    (tile) => tilesOf('double-nine')[tile],
  );

async function withView(hand, task, core) {
  const input = inputOf(viewOf(hand));
  return (core ?? (await coreAt(hand.table))).at(input.setup, (module) => {
    module.forgetStyles();
    module.seedRandom(1, 2);
    writeView(module, input);
    return task(module);
  });
}

/** Plays that the core may treat as one: the same tile, leaving the same ends and count. */
function effectOf(hand, play) {
  if (play.kind === 'defer') return 'defer';
  const line = lay(hand.table, hand.line, play);
  const worth = hand.table.rules.count === 'none' ? [] : countedEnds(line).toSorted();
  return String([play.tile, play.arm && endOf(hand.line, play.arm).pip, line.ends.length, worth]);
}

function engineState(hand) {
  const { held, scores, outcome } = hand;
  const choices = legalActions(hand).filter(({ kind }) => kind !== 'draw' && kind !== 'pass');
  return {
    held: held.map((tiles) => tiles.toSorted()),
    scores,
    winner: outcome ? (outcome.winner ?? -1) : -2,
    next: outcome ? (nextLeader(hand) ?? -1) : hand.turn,
    choices: [...new Set(choices.map((play) => effectOf(hand, play)))].toSorted(),
  };
}

function coreState(module, hand) {
  const set = tilesOf(hand.table.rules.set);
  const moves = hand.outcome ? [] : bytesAt(module, module.PROBE_PLAYS, module.probePlays());
  const choices = Array.from(moves, (move) =>
    legalActions(hand).find((play) => moveOf(play) === move),
  );
  return {
    held: hand.held.map((_, seat) =>
      set.filter((tile) => module.probeHolds(seat, encodeTile(tile))),
    ),
    scores: hand.scores.map((_, side) => module.probeScore(side)),
    winner: module.probeWinner(),
    next: hand.outcome ? module.probeNextLeader() : module.probeTurn(),
    choices: [...new Set(choices.map((play) => effectOf(hand, play)))].toSorted(),
  };
}

function dealTo(module, { order }) {
  bytesAt(module, module.ORDER, order.length).set(order.map(encodeTile));
  module.probeDeal();
}

test('under any rules, the core and the engine agree on every turn, play, hand and score', async () => {
  await fc.assert(
    fc.asyncProperty(anyHandOfMatch, (states) =>
      withView(states[0], (module) => {
        dealTo(module, states[0]);
        for (const hand of states) {
          if (hand.steps.length > 0) module.probeApply(moveOf(hand.steps.at(-1).action));
          expect(coreState(module, hand)).toEqual(engineState(hand));
        }
      }),
    ),
    { numRuns: runs(1000) },
  );
});

/** The tiles that would have scored more than a play, or with no count, the doubles that fitted. */
function passedOver({ table, line, scores, target, turn }, play) {
  if (table.rules.count === 'none') {
    return isDouble(play.tile) ? [] : openPips(line).map((pip) => `${pip}-${pip}`);
  }
  const total = scores[turn % table.sides];
  const pointsOf = (each) => {
    const points = pointsFor(table, lay(table, line, each));
    const isPast = table.rules.finish === 'exact' && total + points > target;
    return isPast || (total === 0 && points < table.rules.entry) ? 0 : points;
  };
  return playsOn(line, tilesOf(table.rules.set))
    .filter((other) => pointsOf(other) > pointsOf(play))
    .map(({ tile }) => tile);
}

test('a seat is doubted to hold the tiles that it passed over, until it keeps one that it drew', async () => {
  await fc.assert(
    fc.asyncProperty(anyHandOfMatch, (states) =>
      withView(states[0], (module) => {
        dealTo(module, states[0]);
        const doubted = states[0].held.map(() => []);
        for (const [index, hand] of states.slice(1).entries()) {
          const { seat, action } = hand.steps.at(-1);
          module.probeApply(moveOf(action));
          if (action.kind === 'play') doubted[seat].push(...passedOver(states[index], action));
          if (action.kind === 'draw' && playsOn(hand.line, hand.held[seat]).length === 0) {
            doubted[seat] = [];
          }
          const unplayed = [...hand.held.flat(), ...hand.boneyard];
          expect(unplayed.filter((tile) => module.probeDoubts(seat, encodeTile(tile)))).toEqual(
            unplayed.filter((tile) => doubted[seat].includes(tile)),
          );
        }
      }),
    ),
  );
});

test('under any rules, every sampled deal gives the same view in the engine', async () => {
  await fc.assert(
    fc.asyncProperty(anyChoice, (hand) =>
      withView(hand, (module) => {
        expect(module.startSampling()).toBe(1);
        for (let sample = 0; sample < 4; sample++) {
          module.nextSample();
          const start = startHand({
            ...hand,
            order: sampledOrder(module, hand),
            scores: hand.startScores,
            leader: hand.forced ? undefined : hand.opener,
          });
          const twin = hand.steps.reduce((state, step) => act(state, step.action), start);
          // The core is not told which of its tiles the seat drew.
          expect({ ...viewOf(twin), drawn: [] }).toEqual({ ...viewOf(hand), drawn: [] });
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
  const share = await withView(hand, (module) => {
    module.startSampling();
    const holds = Array.from({ length: 8000 }, () => {
      module.nextSample();
      return sampledOrder(module, hand).slice(7, 14).includes('5-5');
    });
    return holds.filter(Boolean).length / holds.length;
  });
  expect(Math.abs(share - 6 / 20)).toBeLessThan(0.02);
});

function searchedValues(module) {
  module.listCandidates();
  const best = module.search();
  return [best, ...bytesAt(module, module.CANDIDATES, 64 * (best + 1))];
}

test('the builds with and without SIMD give the same values, to the last bit', async () => {
  const scalar = await loadScalarCore();
  for (const hand of FIXED_CHOICES.filter(({ order }) => order.length <= 28)) {
    expect(await withView(hand, searchedValues, scalar)).toEqual(
      await withView(hand, searchedValues),
    );
  }
});

test('a search gives the same values whatever was searched before it', async () => {
  const first = [];
  for (const hand of FIXED_CHOICES) first.push(await withView(hand, searchedValues));
  for (const [index, hand] of [...FIXED_CHOICES.entries()].toReversed()) {
    expect(await withView(hand, searchedValues)).toEqual(first[index]);
  }
});

test('with every net loaded, the two modules have not grown, and take under 64 MB', async () => {
  const cores = await Promise.all([TABLES.partners, TABLES.cuban].map(coreAt));
  const before = cores.map((core) => core.exports.memory.buffer);
  for (const table of Object.values(TABLES))
    await (await coreAt(table)).at(setupOf(table), () => {});
  for (const hand of FIXED_CHOICES) await withView(hand, searchedValues);
  for (const [index, core] of cores.entries())
    expect(core.exports.memory.buffer).toBe(before[index]);
  expect(before[0].byteLength + before[1].byteLength).toBeLessThan(64 * 2 ** 20);
});

test('every net has a named table, and together they take under 2.2 MB', () => {
  const nets = readdirSync('nets');
  expect(
    new Set([...Object.values(TABLES).map(netAt), 'mexican-train'].map((name) => `${name}.bin`)),
  ).toEqual(new Set(nets));
  const bytes = nets.reduce((sum, net) => sum + statSync(`nets/${net}`).size, 0);
  expect(bytes).toBeLessThan(2_200_000);
});
