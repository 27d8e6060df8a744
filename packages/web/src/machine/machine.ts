import type { Level } from '@boneyard/ai-wasm';
import {
  chainFrom,
  dailySecret,
  formatAction,
  legalActions,
  parseAction,
  tidyCut,
  viewOf,
  type Play,
  type Tile,
  type View,
} from '@boneyard/engine';
import { assign, fromPromise, setup } from 'xstate';
import { askComputer } from '../brain/client.ts';
import type { Settings } from '../storage/settings.ts';
import {
  dealNext,
  freshChain,
  handOf,
  isFinished,
  levelAt,
  revise,
  startGame,
  takeAction,
  takeBack,
  YOU,
  yourLastPlay,
  type Game,
} from './game.ts';
import { isLessonOver, playsOpenTo, startLesson, type LessonId } from './lessons.ts';
import { pause } from './pace.ts';

export interface Context {
  readonly settings: Settings;
  /** The next match's chain, whose seal is on show, and its cut. Starting that match uses them up. */
  readonly nextChain?: readonly string[];
  readonly cut: string;
  /** The match on the table, or the last one. */
  readonly game?: Game;
  /** The tile whose ghosts are on show. */
  readonly lifted?: Tile;
  readonly hinted: boolean;
}

export type GameEvent =
  | { type: 'settings'; changes: Partial<Settings> }
  | { type: 'cut'; typed: string }
  | { type: 'start' }
  | { type: 'startDaily'; date: string }
  | { type: 'startLesson'; lesson: LessonId }
  | { type: 'resume'; game: Game }
  | { type: 'press' | 'tap' | 'lift'; tile: Tile }
  | { type: 'lay'; play: Play }
  | { type: 'putDown' | 'draw' | 'pass' | 'hint' | 'takeBack' | 'nextHand' }
  | { type: 'retry' | 'useMedium' | 'giveUp' | 'leave' };

type Args = { readonly context: Context };

const gameOf = ({ context }: Args): Game => context.game!;
const dueAction = (args: Args): string | undefined => legalActions(handOf(gameOf(args)))[0]?.kind;
const playsOf = (args: Args, tile: Tile): Play[] =>
  playsOpenTo(gameOf(args)).filter((play) => play.tile === tile);
/** Whether a tile shows its ghosts before it is laid. */
const needsChoice = (args: Args, tile: Tile): boolean =>
  playsOf(args, tile).length > (args.context.settings.confirm ? 0 : 1);

export const gameMachine = setup({
  types: { context: {} as Context, events: {} as GameEvent, input: {} as { settings: Settings } },
  actors: {
    // A computer is given its seat's view, and nothing else.
    computer: fromPromise<string, { level: Level; view: View }>(({ input }) =>
      askComputer(input.level, input.view),
    ),
  },
  delays: {
    deal: ({ context }) => pause('deal', context.settings.pace),
    think: ({ context }) => pause('think', context.settings.pace),
    draw: ({ context }) => pause('draw', context.settings.pace),
    call: ({ context }) => pause('call', context.settings.pace),
  },
  guards: {
    matchEnded: (args) => isFinished(gameOf(args)),
    lessonEnded: (args) => isLessonOver(gameOf(args)),
    wentOut: (args) => handOf(gameOf(args)).outcome?.kind === 'domino',
    locked: (args) => ['lock', 'tie'].includes(handOf(gameOf(args)).outcome?.kind ?? ''),
    yours: (args) => handOf(gameOf(args)).turn === YOU,
    mustDraw: (args) => dueAction(args) === 'draw',
    mustPass: (args) => dueAction(args) === 'pass',
    doneForYou: (args) => args.context.settings.autoDraw && !gameOf(args).lesson,
    canTakeBack: (args) => !gameOf(args).lesson && yourLastPlay(handOf(gameOf(args))) >= 0,
  },
  actions: {
    // A chain takes a thousand hashes, so it is made where its seal is shown and not under a tap.
    sealNextMatch: assign({ nextChain: ({ context }) => context.nextChain ?? freshChain() }),
    startMatch: assign(({ context: { settings, nextChain, cut } }) => ({
      game: startGame({ ...settings, chain: nextChain!, cut }),
      nextChain: undefined,
      cut: '',
    })),
    keepTable: assign({
      settings: (args) => ({
        ...args.context.settings,
        table: gameOf(args).match.table.id,
        level: gameOf(args).level,
      }),
    }),
    takeDueAction: assign({
      game: (args) => takeAction(gameOf(args), legalActions(handOf(gameOf(args)))[0]!),
    }),
    takeBack: assign({ game: (args) => takeBack(gameOf(args)) }),
  },
}).createMachine({
  id: 'boneyard',
  context: ({ input }) => ({ settings: input.settings, cut: '', hinted: false }),
  initial: 'menu',
  on: {
    settings: {
      actions: assign({
        settings: ({ context, event }) => ({ ...context.settings, ...event.changes }),
      }),
    },
    cut: { actions: assign({ cut: ({ event }) => tidyCut(event.typed) }) },
    resume: { target: '.turn', actions: assign({ game: ({ event }) => event.game }) },
    startDaily: {
      target: '.dealing',
      actions: assign({
        game: ({ event: { date } }) =>
          startGame({
            table: 'classic-fives',
            level: 'hard',
            chain: chainFrom(dailySecret(date)),
            daily: date,
          }),
      }),
    },
    startLesson: {
      target: '.dealing',
      actions: assign({ game: ({ event }) => startLesson(event.lesson) }),
    },
    leave: '.menu',
    giveUp: {
      guard: ({ context: { game } }) => game !== undefined && !isFinished(game),
      target: '.matchOver',
      actions: assign({ game: (args) => revise(gameOf(args), { givenUp: true }) }),
    },
  },
  states: {
    menu: { entry: 'sealNextMatch', on: { start: { target: 'dealing', actions: 'startMatch' } } },

    dealing: { after: { deal: 'turn' } },

    turn: {
      always: [
        { guard: 'wentOut', target: 'domino' },
        { guard: 'locked', target: 'lock' },
        { guard: 'matchEnded', target: 'matchOver' },
        { guard: 'lessonEnded', target: 'handOver' },
        { guard: 'yours', target: 'yourTurn' },
        { guard: 'mustDraw', target: 'drawing' },
        { guard: 'mustPass', target: 'passing' },
        { target: 'theirTurn' },
      ],
    },

    yourTurn: {
      initial: 'looking',
      exit: assign({ lifted: undefined, hinted: false }),
      on: { takeBack: { guard: 'canTakeBack', target: 'turn', actions: 'takeBack' } },
      states: {
        looking: {
          always: [
            { guard: 'mustDraw', target: 'mustDraw' },
            { guard: 'mustPass', target: 'mustPass' },
            { target: 'choosing' },
          ],
        },
        mustDraw: {
          always: { guard: 'doneForYou', target: '#boneyard.drawing' },
          on: { draw: { target: '#boneyard.turn', actions: 'takeDueAction' } },
        },
        mustPass: {
          always: { guard: 'doneForYou', target: '#boneyard.passing' },
          on: { pass: { target: '#boneyard.turn', actions: 'takeDueAction' } },
        },
        choosing: {
          on: {
            // Lifting commits to nothing, so it need not wait for the finger to leave.
            press: {
              guard: (args) => needsChoice(args, args.event.tile),
              actions: assign({ lifted: ({ event }) => event.tile }),
            },
            tap: [
              {
                guard: ({ context, event }) => context.lifted === event.tile,
                actions: assign({ lifted: undefined }),
              },
              {
                guard: (args) => needsChoice(args, args.event.tile),
                actions: assign({ lifted: ({ event }) => event.tile }),
              },
              {
                guard: (args) => playsOf(args, args.event.tile).length > 0,
                target: '#boneyard.turn',
                actions: assign({
                  game: (args) => takeAction(gameOf(args), playsOf(args, args.event.tile)[0]!),
                }),
              },
            ],
            lift: {
              guard: (args) => playsOf(args, args.event.tile).length > 0,
              actions: assign({ lifted: ({ event }) => event.tile }),
            },
            putDown: { actions: assign({ lifted: undefined }) },
            lay: {
              guard: (args) =>
                playsOpenTo(gameOf(args)).map(formatAction).includes(formatAction(args.event.play)),
              target: '#boneyard.turn',
              actions: assign({ game: (args) => takeAction(gameOf(args), args.event.play) }),
            },
            hint: {
              guard: (args) => !args.context.hinted && !gameOf(args).lesson,
              actions: assign({
                hinted: true,
                game: (args) => revise(gameOf(args), { assisted: true }),
              }),
            },
          },
        },
      },
    },

    theirTurn: {
      initial: 'pausing',
      on: { takeBack: { guard: 'canTakeBack', target: 'turn', actions: 'takeBack' } },
      states: {
        pausing: { after: { think: 'thinking' } },
        thinking: {
          invoke: {
            id: 'computer',
            src: 'computer',
            input: (args) => ({
              level: levelAt(gameOf(args), handOf(gameOf(args)).turn),
              view: viewOf(handOf(gameOf(args))),
            }),
            onDone: {
              target: '#boneyard.turn',
              actions: assign({
                game: (args) => takeAction(gameOf(args), parseAction(args.event.output)),
              }),
            },
            onError: 'stalled',
          },
        },
        stalled: {
          on: {
            retry: 'thinking',
            useMedium: {
              target: 'thinking',
              actions: assign({ game: (args) => revise(gameOf(args), { withoutHard: true }) }),
            },
          },
        },
      },
    },

    drawing: {
      after: { draw: { target: 'turn', actions: 'takeDueAction' } },
      on: { takeBack: { guard: 'canTakeBack', target: 'turn', actions: 'takeBack' } },
    },
    passing: {
      after: { think: { target: 'turn', actions: 'takeDueAction' } },
      on: { takeBack: { guard: 'canTakeBack', target: 'turn', actions: 'takeBack' } },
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
          guard: (args) => !gameOf(args).lesson,
          target: 'dealing',
          actions: assign({ game: (args) => dealNext(gameOf(args)) }),
        },
      },
    },

    matchOver: {
      entry: 'sealNextMatch',
      on: { start: { target: 'dealing', actions: ['keepTable', 'startMatch'] } },
    },
  },
});
