import type { Command, Projection } from '@boneyard/dealer';
import { formatAction, type Action, type Play, type Tile } from '@boneyard/engine';
import { and, assign, emit, fromPromise, not, sendTo, setup, spawnChild, stopChild } from 'xstate';
import { getSettings } from '../services/settings.ts';
import type { Connection } from './connection.ts';
import { courier, type CourierEvent, type Failure } from './courier.ts';
import { pause } from './pace.ts';
import {
  dealKeyOf,
  isComputerToMove,
  isYourTurn,
  legalPlays,
  mayBeHelped,
  turnKeyOf,
} from './turn.ts';

export interface Context {
  readonly connection?: Connection;
  readonly projection?: Projection;
  /** The tile whose ghosts are on show. */
  readonly lifted?: Tile;
  /** The hint for this turn. */
  readonly hint?: Play;
}

export type MatchEvent =
  | { type: 'connect'; connection: Connection }
  | { type: 'openLobby' | 'leave' }
  | { type: 'lift'; tile: Tile }
  | { type: 'lay'; play: Play }
  | { type: 'hintCame'; play: Play }
  | { type: 'putDown' | 'draw' | 'pass' | 'defer' | 'takeBack' | 'showTiles' | 'nextHand' }
  | { type: 'retry' | 'useMedium' | 'giveUp' }
  | CourierEvent;

type Args = { readonly context: Context; readonly event: MatchEvent };

const projectionOf = ({ context }: Args): Projection => context.projection!;
const handOf = (args: Args): Projection['hand'] => projectionOf(args).hand;
const isLegal = (args: Args, action: Action): boolean =>
  handOf(args).legal.includes(formatAction(action));
const act = (args: Args, action: Action): Command => ({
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
    context: {} as Context,
    events: {} as MatchEvent,
    emitted: {} as { type: 'failed'; failure: Failure },
  },
  actors: {
    courier,
    computer: fromPromise<void, { connection: Connection; useMedium: boolean }>(
      ({ input: { connection, useMedium } }) => connection.moveComputer!({ useMedium }),
    ),
  },
  delays: {
    deal: () => pause('deal'),
    think: (args) => pause(handOf(args).steps.at(-1)?.action === 'draw' ? 'draw' : 'think'),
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
    matchEnded: (args) => projectionOf(args).result !== undefined,
    yours: (args) => isYourTurn(projectionOf(args)),
    nextPerson: (args) =>
      args.context.connection!.showSeat !== undefined && !isComputerToMove(projectionOf(args)),
    computerHere: ({ context }) => context.connection!.moveComputer !== undefined,
    mustDraw: (args) => isLegal(args, { kind: 'draw' }),
    mustPass: (args) => isLegal(args, { kind: 'pass' }),
    mayDefer: (args) => isLegal(args, { kind: 'defer' }),
    doneForYou: (args) => getSettings().autoDraw && projectionOf(args).mode.kind !== 'lesson',
    mayBeHelped: (args) => mayBeHelped(projectionOf(args)),
    canTakeBack: (args) => projectionOf(args).canTakeBack && mayBeHelped(projectionOf(args)),
    canGiveUp: ({ context: { projection } }) =>
      projection?.seat !== undefined && !projection.result,
    dealsOn: (args) => projectionOf(args).mode.kind !== 'lesson',
    watching: (args) => projectionOf(args).seat === undefined && !args.context.connection!.showSeat,
  },
  actions: {
    send: sendTo('courier', (_, command: Command) => command),
    sendDueAction: sendTo('courier', (args): Command => {
      const { at, hand } = projectionOf(args);
      return { type: 'act', at, action: hand.legal[0]! };
    }),
    sendTakeBack: sendTo('courier', (args): Command => ({
      type: 'takeBack',
      at: projectionOf(args).at,
    })),
    project: assign({
      projection: ({ context, event }) =>
        event.type === 'projected' ? event.projection : context.projection,
    }),
    report: emit(({ event }) => event as Extract<MatchEvent, { type: 'failed' }>),
    forget: assign({ connection: undefined, projection: undefined }),
    hideTiles: ({ context: { connection, projection } }) => {
      if (projection!.seat !== undefined) connection!.showSeat?.(undefined);
    },
    showTiles: (args) => args.context.connection!.showSeat!(handOf(args).turn),
  },
}).createMachine({
  id: 'boneyard',
  context: {},
  initial: 'menu',
  on: {
    connect: {
      target: '.joining',
      actions: [
        stopChild('courier'),
        assign(({ event: { connection } }) => ({
          connection,
          projection: connection.projection(),
        })),
        spawnChild('courier', { id: 'courier', input: ({ context }) => context.connection! }),
      ],
    },
    // Another person, another tab or the server can move the match on in any state.
    projected: [
      { guard: 'newDeal', target: '.joining', actions: 'project' },
      { guard: 'newTurn', target: '.turn', actions: 'project' },
      { actions: 'project' },
    ],
    failed: { actions: 'report' },
    giveUp: { guard: 'canGiveUp', actions: { type: 'send', params: { type: 'giveUp' } } },
    openLobby: '.lobby',
    leave: '.menu',
  },
  states: {
    menu: { entry: [stopChild('courier'), 'forget'] },
    lobby: { entry: [stopChild('courier'), 'forget'] },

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
            { guard: and(['mustDraw', 'doneForYou']), target: '#boneyard.drawing' },
            { guard: and(['mustPass', 'doneForYou']), target: '#boneyard.passing' },
            { guard: 'mustDraw', target: 'mustDraw' },
            { guard: 'mustPass', target: 'mustPass' },
            { target: 'choosing' },
          ],
        },
        mustDraw: { on: { draw: { target: '#boneyard.sending', actions: 'sendDueAction' } } },
        mustPass: { on: { pass: { target: '#boneyard.sending', actions: 'sendDueAction' } } },
        choosing: {
          on: {
            lift: {
              guard: (args) =>
                legalPlays(projectionOf(args)).some((play) => play.tile === args.event.tile),
              actions: assign({ lifted: ({ event }) => event.tile }),
            },
            putDown: { actions: assign({ lifted: undefined }) },
            lay: {
              guard: (args) => isLegal(args, args.event.play),
              target: '#boneyard.sending',
              actions: { type: 'send', params: (args) => act(args, args.event.play) },
            },
            defer: {
              guard: 'mayDefer',
              target: '#boneyard.sending',
              actions: { type: 'send', params: (args) => act(args, { kind: 'defer' }) },
            },
            // The match is marked as assisted only now, so a hint that never came costs nothing.
            hintCame: {
              guard: and(['mayBeHelped', (args) => isLegal(args, args.event.play)]),
              actions: [
                assign({ hint: ({ event }) => event.play }),
                { type: 'send', params: { type: 'hint' } },
              ],
            },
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
              connection: context.connection!,
              useMedium: event.type === 'useMedium',
            }),
            onDone: 'waiting',
            onError: 'stalled',
          },
        },
        stalled: { on: { retry: 'thinking', useMedium: 'thinking' } },
      },
    },

    domino: {
      after: { call: [{ guard: 'matchEnded', target: 'matchOver' }, { target: 'handOver' }] },
    },
    lock: {
      after: { call: [{ guard: 'matchEnded', target: 'matchOver' }, { target: 'handOver' }] },
    },

    handOver: {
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
