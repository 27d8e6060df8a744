import { beforeEach, describe, expect, test, vi } from 'vitest';
import { createActor, fromPromise, waitFor } from 'xstate';
import { getShortestPaths, toDirectedGraph } from 'xstate/graph';
import { chooseAction, verifyRecord } from '@boneyard/ai-wasm';
import { chainFrom, hash, legalActions, TABLE_IDS, viewOf } from '@boneyard/engine';
import { stateName } from '../src/machine/context.ts';
import { handOf, isFinished, recordOfGame, startGame } from '../src/machine/game.ts';
import { lessonProgress, playsOpenTo } from '../src/machine/lessons.ts';
import { gameMachine } from '../src/machine/machine.ts';
import { DEFAULT_SETTINGS } from '../src/storage/settings.ts';

const gameAt = (table, salt, target, level = 'medium') =>
  startGame({ table, level, target, chain: chainFrom(hash(`${salt}`)) });

function actorWith(computer, settings = {}) {
  const machine = gameMachine.provide({
    actors: { computer: fromPromise(({ input }) => computer(input)) },
  });
  return createActor(machine, {
    input: { settings: { ...DEFAULT_SETTINGS, pace: 'instant', ...settings } },
  }).start();
}

const medium = ({ view }) => chooseAction('medium', view);
const untilWaiting = (actor) =>
  waitFor(actor, (state) => ['yourTurn', 'handOver', 'matchOver'].includes(stateName(state)));

function moveIn(state, pick = 0) {
  const play = playsOpenTo(state.context.game).at(pick);
  return play
    ? { type: 'lay', play }
    : ['draw', 'pass', 'nextHand'].map((type) => ({ type })).find((event) => state.can(event));
}

async function playOn(actor, isDone, pick) {
  let state = await untilWaiting(actor);
  for (; !isDone(state); state = await untilWaiting(actor)) actor.send(moveIn(state, pick));
  return state;
}

describe('paths generated from the machine', () => {
  const GAMES = [
    gameAt('classic-draw', 1, 30),
    gameAt('classic-block', 3, 30),
    gameAt('club-block-4', 2, 20),
  ];

  /** One way forward from each state, and every way aside. */
  function eventsFrom(state) {
    if (state.matches('menu'))
      return state.context.game ? [] : GAMES.map((game) => ({ type: 'resume', game }));
    const { game } = state.context;
    const timers = state._nodes.flatMap((node) =>
      node.after.map(({ eventType }) => ({ type: eventType })),
    );
    const answers = [
      { type: 'xstate.done.actor.computer', output: viewOf(handOf(game)).legal[0] },
      { type: 'xstate.error.actor.computer' },
    ];
    return [...timers, ...answers, moveIn(state), { type: 'retry' }, { type: 'giveUp' }].filter(
      (event) => event && state.can(event),
    );
  }

  const keyOf = ({ value, context: { game } }) =>
    JSON.stringify([value, game?.id, game?.revision, game?.givenUp]);
  const paths = getShortestPaths(gameMachine, {
    input: { settings: DEFAULT_SETTINGS },
    events: eventsFrom,
    serializeState: keyOf,
  });
  const leavesOf = (node) =>
    node.children.length > 0 ? node.children.flatMap(leavesOf) : [node.stateNode];
  /** `turn` and `looking` only choose the next state, so the machine never rests in them. */
  const resting = leavesOf(toDirectedGraph(gameMachine)).filter(
    (node) => !node.always?.some((transition) => !transition.guard),
  );

  const due = (game) => legalActions(handOf(game))[0]?.kind;
  const theirs = (game) => handOf(game).turn !== 0 && due(game) === 'play';
  const HOLDS = {
    menu: (game) => game === undefined,
    dealing: (game) => handOf(game).steps.length === 0,
    mustDraw: (game) => handOf(game).turn === 0 && due(game) === 'draw',
    mustPass: (game) => handOf(game).turn === 0 && due(game) === 'pass',
    choosing: (game) => playsOpenTo(game).length > 0,
    pausing: (game) => theirs(game) || due(game) === 'open',
    thinking: (game) => theirs(game) || due(game) === 'open',
    stalled: (game) => theirs(game) || due(game) === 'open',
    drawing: (game) => handOf(game).turn !== 0 && due(game) === 'draw',
    passing: (game) => handOf(game).turn !== 0 && due(game) === 'pass',
    domino: (game) => handOf(game).held.some((tiles) => tiles.length === 0),
    lock: (game) => handOf(game).steps.at(-1).action.kind === 'pass' && due(game) === undefined,
    handOver: (game) => due(game) === undefined && !isFinished(game),
    matchOver: isFinished,
  };

  test.each(resting.map((node) => [node.key, node]))(
    'reach %s, where the game is as that state says',
    (key, node) => {
      const states = paths.map((path) => path.state).filter((state) => state._nodes.includes(node));
      expect(states.length).toBeGreaterThan(0);
      expect(states.filter((state) => !HOLDS[key](state.context.game))).toEqual([]);
    },
  );

  test('never end anywhere but at the end of a match', () => {
    const deadEnds = paths.filter(({ state }) =>
      eventsFrom(state).every((event) => event.type === 'giveUp'),
    );
    expect(new Set(deadEnds.map(({ state }) => state.value))).toEqual(new Set(['matchOver']));
  });
});

describe('the computer', () => {
  let asked;
  let actor;
  beforeEach(async () => {
    asked = [];
    actor = actorWith(
      (input) => new Promise((resolve, reject) => asked.push({ input, resolve, reject })),
    );
    const games = Array.from({ length: 9 }, (_, salt) => gameAt('classic-draw', salt, 100, 'hard'));
    actor.send({ type: 'resume', game: games.find((game) => handOf(game).turn === 1) });
    await vi.waitUntil(() => asked.length > 0);
  });

  test('is given its own view, and nothing else', () => {
    expect(asked[0].input).toEqual({
      level: 'hard',
      view: viewOf(handOf(actor.getSnapshot().context.game), 1),
    });
  });

  test('has its late answer dropped once the match is left', async () => {
    actor.send({ type: 'leave' });
    asked[0].resolve(asked[0].input.view.legal[0]);
    await new Promise((resolve) => setTimeout(resolve));
    expect(actor.getSnapshot().value).toBe('menu');
    expect(handOf(actor.getSnapshot().context.game).steps).toEqual([]);
  });

  test('is replaced by Medium only when the player agrees, and the record says so', async () => {
    asked[0].reject(new Error('no module'));
    await waitFor(actor, (state) => state.matches({ theirTurn: 'stalled' }));
    actor.send({ type: 'useMedium' });
    expect(asked[1].input.level).toBe('medium');
    asked[1].resolve(asked[1].input.view.legal[0]);
    const { players } = (await untilWaiting(actor)).context.game;
    expect(players[1].changes).toMatchObject([{ hand: 1, action: 1, bot: 'medium' }]);
  });
});

test('a take-back returns to the last play, and leaves a record that passes the audit', async () => {
  const actor = actorWith(medium);
  actor.send({ type: 'resume', game: gameAt('club-draw-3', 4, 20) });
  const before = await playOn(actor, (state) => state.matches({ yourTurn: 'choosing' }));
  actor.send(moveIn(before));
  await untilWaiting(actor);
  actor.send({ type: 'takeBack' });
  expect(handOf(actor.getSnapshot().context.game)).toEqual(handOf(before.context.game));
  const record = recordOfGame(
    (await playOn(actor, (state) => state.matches('matchOver'))).context.game,
  );
  expect(record.assisted).toBe(true);
  expect(await verifyRecord(record)).toMatchObject({ ok: true, audited: true });
});

test.each([
  ['basics', 0],
  ['basics', -1],
  ['fives', 0],
])('the %s lesson reaches its last step, choosing end %d', async (lesson, pick) => {
  const actor = actorWith(({ view }) => chooseAction('easy', view));
  actor.send({ type: 'startLesson', lesson });
  const { game } = (await playOn(actor, (state) => state.matches('handOver'), pick)).context;
  expect(lessonProgress(game).number).toBe(lessonProgress(game).total);
  const yours = handOf(game)
    .steps.filter((step) => step.seat === 0)
    .slice(-4);
  expect(yours.map((step) => step.points || step.action.kind)).toEqual(
    lesson === 'fives' ? [10, 5, 15, 15] : ['play', 'draw', 'play', 'play'],
  );
});

describe('faults that other domino apps have shipped', () => {
  /** Every state in which the game waited, over a match at each table. */
  const seen = Promise.all(
    TABLE_IDS.map(async (table) => {
      const actor = actorWith(medium);
      const states = [];
      actor.subscribe((state) => states.push(state));
      actor.send({ type: 'resume', game: gameAt(table, table, 200) });
      await playOn(actor, (state) => state.matches('matchOver'), -1);
      return { actor, states, hands: actor.getSnapshot().context.game.match.hands };
    }),
  );
  const allStates = async () => (await seen).flatMap(({ states }) => states);
  const allHands = async () => (await seen).flatMap(({ hands }) => hands);
  const choosing = async () =>
    (await allStates()).filter((state) => state.matches({ yourTurn: 'choosing' }));

  test('the winning tile ends the hand, and crashes nothing', async () => {
    const wins = (await allStates()).filter(
      (state) => state.matches('domino') && handOf(state.context.game).outcome.winner === 0,
    );
    expect(new Set(wins.map((state) => state.status))).toEqual(new Set(['active']));
  });

  test('no tile is ever there twice', async () => {
    for (const { held, boneyard, line } of (await allStates()).map((state) =>
      handOf(state.context.game),
    )) {
      expect(
        new Set([...held.flat(), ...boneyard, ...line.plays.map((play) => play.tile)]).size,
      ).toBe(28);
    }
  });

  test('the winner chooses any lead, and is not asked for a side on the empty line', async () => {
    const { game } = (await choosing()).find(
      (state) =>
        !handOf(state.context.game).forced && handOf(state.context.game).steps.length === 0,
    ).context;
    for (const tile of handOf(game).held[0]) {
      const actor = actorWith(medium);
      actor.send({ type: 'resume', game });
      actor.send({ type: 'tap', tile });
      expect(handOf(actor.getSnapshot().context.game).line.plays).toEqual([{ kind: 'open', tile }]);
    }
  });

  test('a computer that must draw does, and plays on', async () => {
    const draws = (await allHands()).flatMap(({ steps }) =>
      steps.filter((step, index) => step.seat > 0 && steps[index - 1]?.action.kind === 'draw'),
    );
    expect(draws.map((step) => step.action.kind)).toEqual(expect.arrayContaining(['draw', 'play']));
  });

  test('a long hand is played to its end', async () => {
    const long = (await allHands()).filter((hand) => hand.steps.length > 38);
    expect(long.length).toBeGreaterThan(0);
    expect(long.filter((hand) => !hand.outcome)).toEqual([]);
  });

  test("the spinner's top and bottom can be played", async () => {
    const arms = (await allHands()).flatMap(({ steps }) =>
      steps.filter((step) => step.seat === 0).map((step) => step.action.arm),
    );
    expect(arms).toEqual(expect.arrayContaining(['top', 'bottom']));
  });

  test('a new match follows a finished one, under the seal that was on show', async () => {
    const actor = actorWith(medium);
    actor.send({ type: 'resume', game: (await allStates()).at(-1).context.game });
    const { nextChain } = (await untilWaiting(actor)).context;
    actor.send({ type: 'start' });
    const state = await untilWaiting(actor);
    expect(stateName(state)).toBe('yourTurn');
    expect(state.context.game.match.table.id).toBe('partners');
    expect(state.context.game.chain).toBe(nextChain);
    actor.send({ type: 'leave' });
    const [nextSeal] = actor.getSnapshot().context.nextChain;
    expect(nextSeal).toMatch(/^[0-9a-f]{64}$/);
    expect(nextSeal).not.toBe(nextChain[0]);
  });
});
