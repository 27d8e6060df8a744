import {
  seatViewOf,
  shareOfPause,
  traitsOf,
  type Command,
  type Projection,
} from '@boneyard/dealer';
import { formatAction, type AnyAction, type Tile } from '@boneyard/engine';
import { and, assign, emit, enqueueActions, fromPromise, not, sendTo, setup } from 'xstate';
import { getSettings } from '../services/settings.ts';
import { runTask } from '../services/worker/index.ts';
import type { Connection } from './connection.ts';
import { commandQueue, type DealerEvent, type Failure } from './command-queue.ts';
import { pause } from './pace.ts';
import { dealKeyOf, isComputerToMove, isYourTurn, turnKeyOf } from './turn.ts';

interface Context {
  readonly connection: Connection;
  readonly projection: Projection;
  /** The tile whose ghosts are on show. */
  readonly lifted?: Tile;
  /** The hint for this turn. */
  readonly hint?: string;
}

type MatchEvent =
  | { type: 'lift'; tile: Tile }
  | { type: 'lay'; play: AnyAction }
  | { type: 'layAll'; plays: readonly AnyAction[] }
  | { type: 'putDown' | 'draw' | 'pass' | 'defer' | 'stop' | 'takeBack' | 'showTiles' | 'nextHand' }
  | { type: 'hint' | 'takeAid' | 'retry' | 'useMedium' | 'giveUp' | 'showResult' }
  | DealerEvent;

type Args = { readonly context: Context; readonly event: MatchEvent };

const projectionOf = ({ context }: Args): Projection => context.projection;
const handOf = (args: Args): Projection['hand'] => projectionOf(args).hand;
const isLegal = (args: Args, action: AnyAction): boolean =>
  handOf(args).legal.includes(formatAction(action));
const act = (args: Args, action: AnyAction): Command => ({
  type: 'act',
  at: projectionOf(args).at,
  action: formatAction(action),
});
const changes =
  (keyOf: (projection: Projection) => string) =>
  (args: Args): boolean =>
    args.event.type === 'projected' && keyOf(args.event.projection) !== keyOf(projectionOf(args));

export const matchMachine = setup({
  types: {
    input: {} as Connection,
    context: {} as Context,
    events: {} as MatchEvent,
    emitted: {} as { type: 'failed'; failure: Failure },
  },
  actors: {
    commandQueue,
    computer: fromPromise<void, { connection: Connection; useMedium: boolean }>(
      ({ input: { connection, useMedium } }) => connection.moveComputer!({ useMedium }),
    ),
    // The coach's own analysis, so that a hint is never graded below Best.
    hint: fromPromise<string, Projection>(async ({ input, signal }) => {
      return runTask('hint', seatViewOf(input), { signal });
    }),
  },
  delays: {
    deal: () => pause('deal'),
    think: (args) => pause('think') * shareOfPause(handOf(args)),
    draw: () => pause('draw'),
    call: () => pause('call'),
  },
  guards: {
    newDeal: changes(dealKeyOf),
    newTurn: changes(turnKeyOf),
    justDealt: (args) => handOf(args).steps.length === 0 && !projectionOf(args).result,
    givenUp: (args) => projectionOf(args).result?.kind === 'givenUp',
    wentOut: (args) => handOf(args).outcome?.kind === 'domino',
    locked: (args) => ['lock', 'tie'].includes(handOf(args).outcome?.kind ?? ''),
    reachedTarget: (args) => handOf(args).outcome?.kind === 'target',
    matchEnded: (args) => projectionOf(args).result !== undefined,
    yours: (args) => isYourTurn(projectionOf(args)),
    nextPerson: (args) =>
      args.context.connection.showSeat !== undefined && !isComputerToMove(projectionOf(args)),
    computerHere: ({ context }) => context.connection.moveComputer !== undefined,
    mustDraw: (args) => isLegal(args, { kind: 'draw' }),
    mustPass: (args) => isLegal(args, { kind: 'pass' }),
    mayStop: (args) => isLegal(args, { kind: 'stop' }),
    mayDefer: (args) => isLegal(args, { kind: 'defer' }),
    doneForYou: (args) =>
      (getSettings().autoDraw || handOf(args).isSpent === true) &&
      !traitsOf(projectionOf(args).mode).isGuided,
    mayBeHelped: (args) => Boolean(traitsOf(projectionOf(args).mode).hasHelp),
    canTakeBack: (args) => projectionOf(args).canTakeBack,
    canGiveUp: and([not('watching'), not('matchEnded')]),
    isReady: ({ context }) => context.connection.isReady?.() ?? false,
    dealsOn: (args) => !traitsOf(projectionOf(args).mode).isPractice,
    watching: (args) => projectionOf(args).seat === undefined && !args.context.connection.showSeat,
  },
  actions: {
    send: sendTo('commandQueue', (_, command: Command) => command),
    sendDueAction: sendTo('commandQueue', (args): Command => {
      const { at, hand } = projectionOf(args);
      return { type: 'act', at, action: hand.legal[0]! };
    }),
    sendTakeBack: sendTo('commandQueue', (args): Command => ({
      type: 'takeBack',
      at: projectionOf(args).at,
    })),
    project: assign({
      projection: ({ context, event }) =>
        event.type === 'projected' ? event.projection : context.projection,
    }),
    report: emit(({ event }) => event as Extract<MatchEvent, { type: 'failed' }>),
    hideTiles: ({ context: { connection, projection } }) => {
      if (projection.seat !== undefined) connection.showSeat?.(undefined);
    },
    showTiles: (args) => args.context.connection.showSeat!(handOf(args).turn),
  },
}).createMachine({
  id: 'match',
  context: ({ input: connection }) => ({ connection, projection: connection.projection() }),
  invoke: { id: 'commandQueue', src: 'commandQueue', input: ({ context }) => context.connection },
  initial: 'joining',
  on: {
    // Another person, another tab or the server can move the match on in any state.
    projected: [
      { guard: 'newDeal', target: '.joining', actions: 'project' },
      { guard: 'newTurn', target: '.turn', actions: 'project' },
      { actions: 'project' },
    ],
    failed: { actions: 'report' },
    // Any aid marks the match as a hint does.
    takeAid: { guard: 'mayBeHelped', actions: { type: 'send', params: { type: 'hint' } } },
    giveUp: { guard: 'canGiveUp', actions: { type: 'send', params: { type: 'giveUp' } } },
  },
  states: {
    joining: { always: [{ guard: 'justDealt', target: 'dealing' }, { target: 'turn' }] },

    dealing: {
      entry: 'hideTiles',
      after: { deal: 'turn' },
    },

    turn: {
      always: [
        { guard: 'givenUp', target: 'matchOver' },
        { guard: 'wentOut', target: 'domino' },
        { guard: 'locked', target: 'lock' },
        { guard: 'reachedTarget', target: 'winningCount' },
        { guard: 'matchEnded', target: 'matchOver' },
        { guard: 'yours', target: 'yourTurn' },
        { guard: 'nextPerson', target: 'curtain' },
        { target: 'theirTurn' },
      ],
    },

    curtain: { entry: 'hideTiles', on: { showTiles: { actions: 'showTiles' } } },

    yourTurn: {
      initial: 'looking',
      exit: assign({ lifted: undefined, hint: undefined }),
      on: { takeBack: { guard: 'canTakeBack', target: 'sending', actions: 'sendTakeBack' } },
      states: {
        looking: {
          always: [
            { guard: and(['mustDraw', 'doneForYou']), target: '#match.drawing' },
            { guard: and(['mustPass', 'doneForYou']), target: '#match.passing' },
            { guard: 'mustDraw', target: 'mustDraw' },
            { guard: 'mustPass', target: 'mustPass' },
            { target: 'choosing' },
          ],
        },
        mustDraw: { on: { draw: { target: '#match.sending', actions: 'sendDueAction' } } },
        mustPass: { on: { pass: { target: '#match.sending', actions: 'sendDueAction' } } },
        choosing: {
          on: {
            lift: {
              guard: (args) =>
                handOf(args).legal.some((action) => action.split(' ')[0] === args.event.tile),
              actions: assign({ lifted: ({ event }) => event.tile }),
            },
            putDown: { actions: assign({ lifted: undefined }) },
            lay: {
              guard: (args) => isLegal(args, args.event.play),
              target: '#match.sending',
              actions: { type: 'send', params: (args) => act(args, args.event.play) },
            },
            // A row of plays in one turn. Each answers the position that the one before it leaves.
            layAll: {
              guard: (args) => isLegal(args, args.event.plays[0]!),
              target: '#match.sending',
              actions: enqueueActions(({ enqueue, ...args }) => {
                const { at } = projectionOf(args);
                for (const [index, play] of args.event.plays.entries())
                  enqueue({
                    type: 'send',
                    params: { type: 'act', at: at + index, action: formatAction(play) },
                  });
              }),
            },
            stop: {
              guard: 'mayStop',
              target: '#match.sending',
              actions: { type: 'send', params: (args) => act(args, { kind: 'stop' }) },
            },
            defer: {
              guard: 'mayDefer',
              target: '#match.sending',
              actions: { type: 'send', params: (args) => act(args, { kind: 'defer' }) },
            },
          },
          initial: 'unaided',
          states: {
            unaided: { on: { hint: { guard: 'mayBeHelped', target: 'askingHint' } } },
            askingHint: {
              invoke: {
                id: 'hint',
                src: 'hint',
                input: ({ context }) => context.projection,
                // The match is marked as assisted only now, so a hint that never came costs nothing.
                onDone: {
                  target: 'hinted',
                  actions: [
                    assign({ hint: ({ event }) => event.output }),
                    { type: 'send', params: { type: 'hint' } },
                  ],
                },
                onError: 'hintFailed',
              },
            },
            hinted: {},
            hintFailed: { on: { hint: 'askingHint' } },
          },
        },
      },
    },

    drawing: {
      after: { draw: { target: 'sending', actions: 'sendDueAction' } },
      on: { takeBack: { guard: 'canTakeBack', target: 'sending', actions: 'sendTakeBack' } },
    },
    passing: {
      after: { think: { target: 'sending', actions: 'sendDueAction' } },
      on: { takeBack: { guard: 'canTakeBack', target: 'sending', actions: 'sendTakeBack' } },
    },

    // Nothing moves on the table until the dealer has stored it. Its projection ends the wait.
    sending: {
      on: {
        failed: { target: 'turn', actions: 'report' },
        takeBack: { guard: 'canTakeBack', actions: 'sendTakeBack' },
      },
    },

    theirTurn: {
      initial: 'waiting',
      entry: 'hideTiles',
      on: { takeBack: { guard: 'canTakeBack', target: 'sending', actions: 'sendTakeBack' } },
      states: {
        waiting: { after: { think: { guard: 'computerHere', target: 'thinking' } } },
        thinking: {
          invoke: {
            id: 'computer',
            src: 'computer',
            input: ({ context, event }) => ({
              connection: context.connection,
              useMedium: event.type === 'useMedium',
            }),
            onDone: 'waiting',
            onError: 'stalled',
          },
        },
        stalled: { on: { retry: 'thinking', useMedium: 'thinking' } },
      },
    },

    // The end of a hand is called before its result is shown, unless the player taps.
    domino: { after: { call: 'settling' }, on: { showResult: 'settling' } },
    lock: { after: { call: 'settling' }, on: { showResult: 'settling' } },
    winningCount: { after: { call: 'settling' }, on: { showResult: 'settling' } },
    settling: { always: [{ guard: 'matchEnded', target: 'matchOver' }, { target: 'handOver' }] },

    handOver: {
      always: { guard: 'isReady', target: 'ready' },
      on: {
        nextHand: {
          guard: and(['dealsOn', not('watching')]),
          target: 'ready',
          actions: {
            type: 'send',
            params: (args) => ({ type: 'nextHand', at: projectionOf(args).at }),
          },
        },
      },
    },

    // In a room, the next hand waits for the other people.
    ready: { on: { failed: { target: 'handOver', actions: 'report' } } },

    matchOver: {},
  },
});
