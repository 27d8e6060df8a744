import { beforeEach, describe, expect, test, vi } from 'vitest';
import { createActor, waitFor } from 'xstate';
import { toDirectedGraph } from 'xstate/graph';
import { chooseAction, verifyRecord } from '@boneyard/ai-wasm';
import { lineOf, project, seatViewOf } from '@boneyard/dealer';
import { formatAction, tableOf, tilesOf } from '@boneyard/engine';
import { deal, positionAt } from '../../../test/support/positions.js';
import { connectTo } from '../src/match/connections/local-connection.ts';
import { inMemory } from '../src/match/connections/match-keeper.ts';
import { stateName } from '../src/match/context.ts';
import { matchMachine } from '../src/match/machine.ts';
import { legalPlays, playsOf } from '../src/screens/play/line/use-ghosts.ts';
import { suggestSettings } from '../src/services/settings.ts';
import { askComputer, runTask } from '../src/services/worker/index.ts';

vi.mock('../src/services/worker/index.ts', () => ({ askComputer: vi.fn(), runTask: vi.fn() }));

beforeEach(() => {
  suggestSettings({ pace: 'instant', autoDraw: false });
  askComputer.mockReset().mockImplementation(chooseAction);
  runTask.mockReset().mockImplementation(async (_, view) => view.legal[0]);
});

function start(dealt, changes = {}) {
  const input = { ...connectTo(inMemory(dealt), dealt), ...changes };
  const actor = createActor(matchMachine, { input });
  const states = [];
  actor.subscribe((state) => states.push(state));
  return Object.assign(actor.start(), { states });
}

const shownBy = (actor) => actor.getSnapshot().context.projection;
const until = (actor, value) => waitFor(actor, (state) => state.matches(value));
const untilWaiting = (actor) =>
  waitFor(actor, (state) =>
    ['yourTurn', 'curtain', 'handOver', 'matchOver'].includes(stateName(state)),
  );

function moveIn(state) {
  const play = legalPlays(state.context.projection).at(-1);
  if (play) return { type: 'lay', play };
  return ['draw', 'pass', 'showTiles', 'nextHand']
    .map((type) => ({ type }))
    .find((event) => state.can(event));
}

async function playOn(actor, isDone = (state) => state.matches('matchOver')) {
  let state = await untilWaiting(actor);
  for (; !isDone(state); state = await untilWaiting(actor)) actor.send(moveIn(state));
  return state;
}

const choosing = (more = () => true) =>
  positionAt(
    { table: 'club-draw-3', target: 20 },
    (shown) => legalPlays(shown).length > 1 && more(shown),
  );

test('a change between the render and the start of the machine is not missed', async () => {
  const dealt = deal({ table: 'classic-draw' });
  const connection = connectTo(inMemory(dealt), dealt);
  const actor = createActor(matchMachine, { input: connection });
  await connection.send({ type: 'giveUp' });
  expect(actor.start().getSnapshot().value).toBe('matchOver');
});

test('a tile that fits both ends offers the left one first, whichever has the higher number', () => {
  for (const sign of [1, -1]) {
    const tileFor = (shown) =>
      lineOf(shown)
        .ends.map(({ pip }) => pip)
        .toSorted((one, other) => other - one)
        .join('-');
    const { shown } = positionAt({ table: 'classic-draw' }, (each) => {
      const [left, right] = lineOf(each).ends;
      return Math.sign(left?.pip - right?.pip) === sign && each.hand.tiles.includes(tileFor(each));
    });
    expect(playsOf(shown, tileFor(shown)).map(({ arm }) => arm)).toEqual(['left', 'right']);
  }
});

describe('over whole matches', () => {
  const MATCHES = [
    [{ table: 'classic-draw', target: 60 }],
    [{ table: 'club-fives-2', target: 100 }, { autoDraw: true }],
    [{ table: 'club-block-4', target: 60 }, { autoDraw: true }],
    [{ table: 'cuban' }],
    [{ table: 'partners', target: 50, people: ['Ana', 'Luis', undefined, 'Eva'] }],
  ];
  let played;
  async function playAll() {
    const runs = [];
    for (const [terms, settings] of MATCHES) {
      suggestSettings({ autoDraw: false, ...settings });
      const actor = start(deal(terms));
      await playOn(actor);
      runs.push(actor.states);
    }
    return runs;
  }
  const allRuns = () => (played ??= playAll());
  const allShown = async () => (await allRuns()).flat().map((state) => state.context.projection);

  const isComputers = ({ seats, hand }) => !hand.outcome && seats[hand.turn].computer !== undefined;
  const HOLDS = {
    dealing: ({ hand }) => hand.steps.length === 0,
    curtain: (shown) => !isComputers(shown) && !shown.hand.outcome,
    mustDraw: ({ hand }) => hand.legal.join() === 'draw',
    mustPass: ({ hand }) => hand.legal.join() === 'pass',
    unaided: (shown) => legalPlays(shown).length > 0,
    drawing: ({ hand }) => hand.legal.join() === 'draw',
    passing: ({ hand }) => hand.legal.join() === 'pass',
    sending: ({ hand }) => hand.legal.length > 0,
    waiting: isComputers,
    thinking: isComputers,
    domino: ({ hand }) => hand.sizes.includes(0),
    lock: ({ hand }) => hand.steps.at(-1).action === 'pass' && hand.outcome !== undefined,
    winningCount: ({ hand }) => hand.outcome?.kind === 'target',
    handOver: ({ hand, result }) => hand.outcome !== undefined && !result,
    ready: ({ hand, result }) => hand.outcome !== undefined && !result,
    matchOver: ({ hand, target }) => Math.max(...hand.scores) >= target,
  };
  const TESTED_BELOW = ['askingHint', 'hinted', 'hintFailed', 'stalled'];
  const leavesOf = (node) =>
    node.children.length > 0 ? node.children.flatMap(leavesOf) : [node.stateNode];
  /** A state that only chooses the next one is never rested in. */
  const resting = leavesOf(toDirectedGraph(matchMachine)).filter(
    (node) =>
      !node.always?.some((transition) => !transition.guard) && !TESTED_BELOW.includes(node.key),
  );

  test.each(resting.map((node) => [node.key, node]))(
    '%s is reached, and the match is as it says',
    async (key, node) => {
      const states = (await allRuns()).flat().filter((state) => state._nodes.includes(node));
      expect(states.length).toBeGreaterThan(0);
      expect(states.filter((state) => !HOLDS[key](state.context.projection))).toEqual([]);
    },
  );

  test('no tile is ever there twice, and none is missing', async () => {
    for (const shown of await allShown()) {
      const { held, tiles, sizes, boneyardSize } = shown.hand;
      const laid = lineOf(shown).plays.map((play) => play.tile);
      const seen = [...(held?.flat() ?? tiles), ...laid];
      expect(seen).toEqual([...new Set(seen)]);
      expect(sizes.reduce((sum, size) => sum + size, laid.length + boneyardSize)).toBe(
        tilesOf(tableOf(shown).rules.set).length,
      );
    }
  });

  test('a computer that must draw does, and then lays a tile', async () => {
    const hands = (await allShown())
      .filter(({ hand }) => hand.outcome)
      .map(({ hand }) => hand.steps);
    const afterDraws = hands.flatMap((steps) =>
      steps.filter((step, index) => step.seat > 0 && steps[index - 1]?.action === 'draw'),
    );
    expect(afterDraws.some(({ action }) => action.includes('-'))).toBe(true);
  });

  test("the spinner's top and bottom can be played", async () => {
    const arms = (await allShown()).flatMap((shown) => legalPlays(shown).map((play) => play.arm));
    expect(arms).toEqual(expect.arrayContaining(['top', 'bottom']));
  });

  test('a shared device shows a hand only once its curtain is lifted, and only to that person', async () => {
    const states = (await allRuns()).at(-1);
    const turns = states
      .filter((state) => state.matches('yourTurn'))
      .map((state) => state.context.projection);
    expect(new Set(turns.map(({ seat }) => seat))).toEqual(new Set([0, 1, 3]));
    const actor = start(deal(MATCHES.at(-1)[0]));
    await playOn(
      actor,
      (state) => state.matches('curtain') && state.context.projection.hand.steps.length > 4,
    );
    expect(shownBy(actor).hand.tiles).toEqual([]);
    actor.send({ type: 'showTiles' });
    expect(shownBy(actor).seat).toBe(shownBy(actor).hand.turn);
  });
});

test('the winning tile is called as a domino, and then the hand is over', async () => {
  const { dealt } = positionAt(
    { table: 'club-draw-2' },
    ({ hand }, next) => !hand.outcome && next.hand.sizes[0] === 0 && !next.result,
  );
  const actor = start(dealt);
  actor.send(moveIn(actor.getSnapshot()));
  await until(actor, 'handOver');
  expect([...new Set(actor.states.map(stateName))]).toEqual([
    'yourTurn',
    'sending',
    'domino',
    'handOver',
  ]);
  expect(shownBy(actor).hand).toMatchObject({ tiles: [], outcome: { kind: 'domino', winner: 0 } });
});

test('the last winner may open with any tile, and is offered no arm', async () => {
  const { dealt, shown } = positionAt(
    { table: 'club-draw-2' },
    ({ hand }) => hand.number > 1 && hand.steps.length === 0 && !hand.forced,
  );
  expect(legalPlays(shown).map(formatAction).toSorted()).toEqual(shown.hand.tiles.toSorted());
  for (const play of legalPlays(shown)) {
    const actor = start(dealt);
    await untilWaiting(actor);
    actor.send({ type: 'lay', play });
    await until(actor, 'theirTurn');
    expect(lineOf(shownBy(actor)).plays).toEqual([{ kind: 'open', tile: play.tile }]);
    actor.stop();
  }
});

test('an opener who may defer gives the opening to the partner', async () => {
  const actor = start(
    positionAt({ table: 'cuban' }, ({ hand }) => hand.legal.includes('defer')).dealt,
  );
  await untilWaiting(actor);
  actor.send({ type: 'defer' });
  await untilWaiting(actor);
  expect(
    shownBy(actor)
      .hand.steps.slice(0, 2)
      .map(({ seat }) => seat),
  ).toEqual([0, 2]);
});

describe('the computer', () => {
  const hard = { bot: 'hard', build: 'any' };
  const seats = [{ name: '' }, { name: '', computer: hard }];
  /** The computer opens the second hand, and has a choice. */
  const beforeItsChoice = () =>
    positionAt(
      { table: 'club-draw-2', seats },
      ({ hand }, next) => hand.outcome?.winner === 1 && next.hand.turn === 1,
    ).dealt;
  async function deals() {
    const actor = start(beforeItsChoice());
    await untilWaiting(actor);
    actor.send({ type: 'nextHand' });
    return actor;
  }

  test('is given its own view, and nothing else', async () => {
    askComputer.mockImplementation(() => new Promise(() => {}));
    const { dealt } = choosing(({ hand }) => hand.steps.length > 0);
    const actor = start(dealt);
    await Promise.race([playOn(actor), vi.waitUntil(() => askComputer.mock.calls.length > 0)]);
    const [level, view, ...rest] = askComputer.mock.calls[0];
    const before = project(dealt, view.seat).hand;
    expect([level, rest]).toEqual(['medium', []]);
    expect(view.seat).toBe(shownBy(actor).hand.turn);
    expect(view.tiles).toEqual(expect.arrayContaining(before.tiles));
    for (const tile of shownBy(actor).hand.tiles) expect(JSON.stringify(view)).not.toContain(tile);
  });

  test('stalls when its worker fails, and goes on when tried again', async () => {
    askComputer
      .mockRejectedValueOnce(new Error('no module'))
      .mockImplementation(async (_, view) => view.legal[0]);
    const actor = await deals();
    await until(actor, { theirTurn: 'stalled' });
    actor.send({ type: 'retry' });
    await untilWaiting(actor);
    expect(askComputer.mock.calls.map(([level]) => level)).toEqual(['hard', 'hard']);
  });

  test('is replaced by Medium only when the player agrees, and the record says so', async () => {
    askComputer.mockRejectedValueOnce(new Error('no module'));
    const actor = await deals();
    await until(actor, { theirTurn: 'stalled' });
    const { number } = shownBy(actor).hand;
    actor.send({ type: 'useMedium' });
    await untilWaiting(actor);
    expect(shownBy(actor).record.players[1].changes).toMatchObject([
      { hand: number, action: 1, bot: 'medium' },
    ]);
  });
});

describe('a hint', () => {
  test("is asked from the player's view, and marks the match as assisted", async () => {
    const { dealt, shown } = choosing(({ hand }) => hand.steps.length > 0);
    const actor = start(dealt);
    actor.send({ type: 'hint' });
    const { context } = await waitFor(actor, (state) => state.context.projection.assisted);
    expect(runTask.mock.calls[0][1]).toEqual(seatViewOf(shown));
    expect(context.hint).toBe(seatViewOf(shown).legal[0]);
  });

  test('that fails, or comes after the play, marks nothing', async () => {
    let answer;
    runTask
      .mockRejectedValueOnce(new Error('no module'))
      .mockImplementation(() => new Promise((resolve) => (answer = resolve)));
    const { dealt, shown } = choosing(({ hand }) => hand.steps.length > 0);
    const actor = start(dealt);
    actor.send({ type: 'hint' });
    await until(actor, { yourTurn: { choosing: 'hintFailed' } });
    actor.send({ type: 'hint' });
    actor.send(moveIn(actor.getSnapshot()));
    answer(shown.hand.legal[0]);
    const { context } = await untilWaiting(actor);
    expect([context.hint, context.projection.assisted]).toEqual([undefined, false]);
  });

  test('is not offered among people', async () => {
    const actor = start(deal({ table: 'classic-block', people: ['Ana', 'Luis'] }));
    const state = await playOn(actor, (each) => each.matches({ yourTurn: 'choosing' }));
    expect(state.can({ type: 'hint' })).toBe(false);
  });
});

test('a take-back returns to the last play, and leaves a record that passes the audit', async () => {
  const actor = start(deal({ table: 'club-draw-3', target: 20 }));
  const before = await playOn(actor, (state) => state.matches({ yourTurn: 'choosing' }));
  actor.send(moveIn(before));
  await untilWaiting(actor);
  actor.send({ type: 'takeBack' });
  await untilWaiting(actor);
  expect(shownBy(actor).hand).toEqual(before.context.projection.hand);
  const { record } = (await playOn(actor)).context.projection;
  expect(record.assisted).toBe(true);
  expect(await verifyRecord(record)).toMatchObject({ ok: true, audited: true });
});

test('a play that cannot be stored leaves the turn with the player, and is reported', async () => {
  const { dealt, shown } = choosing(({ hand }) => hand.steps.length > 0);
  const actor = start(dealt, { send: () => Promise.reject(new Error('offline')) });
  const failures = [];
  actor.on('failed', ({ failure }) => failures.push(failure.kind));
  actor.send(moveIn(actor.getSnapshot()));
  await untilWaiting(actor);
  expect([failures, shownBy(actor).hand]).toEqual([['unsaved'], shown.hand]);
});

test('someone who has asked for the next hand in another tab waits for it here too', async () => {
  const { dealt } = positionAt({ table: 'partners' }, ({ hand }) => hand.outcome);
  const state = await waitFor(
    start(dealt, { isReady: () => true }),
    (each) => !each.matches('domino') && !each.matches('lock'),
  );
  expect(state.value).toBe('ready');
});
