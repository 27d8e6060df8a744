// Each command is applied to the match as it is stored, and never to this tab's copy of it.

import { GAME_BUILDS, isLevel, LEVELS, type Level } from '@boneyard/ai-wasm/levels';
import {
  apply,
  project,
  saveMatch,
  seatViewOf,
  traitsOf,
  type Command,
  type DealtMatch,
  type Projection,
  type Refusal,
} from '@boneyard/dealer';
import { report } from '../../services/storage/troubles.ts';
import { askComputer } from '../../services/worker/index.ts';
import type { Connection } from '../connection.ts';
import { nextPersonIn } from '../turn.ts';
import type { MatchKeeper } from './match-keeper.ts';

const GONE: Refusal = { code: 'matchOver', message: 'the match has ended in another tab' };

const textOf = (match: DealtMatch): string => JSON.stringify(saveMatch(match));

/** Release 1.1.0 kept a second version of a match under an `id` that is not in its terms. */
export function connectTo(keeper: MatchKeeper, first: DealtMatch, id = first.terms.id): Connection {
  const listeners = new Set<(projection: Projection) => void>();
  const isShared = traitsOf(first.terms.mode).sharesDevice;
  let match = first;
  let text = textOf(first);
  let seat = isShared ? undefined : first.seats.findIndex(({ computer }) => !computer);
  let isHeldToMedium = false;
  const projectNow = (): Projection => ({ ...project(match, seat), id });
  let projection = projectNow();

  function publish(): void {
    projection = projectNow();
    for (const listener of listeners) listener(projection);
  }

  function adopt(latest: DealtMatch): void {
    if (latest === match || textOf(latest) === text) return;
    [match, text] = [latest, textOf(latest)];
    publish();
  }

  async function run(
    from: number,
    command: Command,
    isDue: (stored: DealtMatch) => boolean = () => true,
  ): Promise<Refusal | undefined> {
    let refusal: Refusal | undefined;
    const latest = await keeper.revise((stored) => {
      const answer = isDue(stored) ? apply(stored, from, command) : undefined;
      refusal = answer?.refusal;
      return answer?.match ?? stored;
    });
    if (latest) adopt(latest);
    else report('endedElsewhere');
    return latest ? refusal : GONE;
  }

  function levelFor(bot: string): Level {
    if (!isLevel(bot)) return 'medium';
    return isHeldToMedium && LEVELS.indexOf(bot) > LEVELS.indexOf('medium') ? 'medium' : bot;
  }

  async function moveComputer({ useMedium = false } = {}): Promise<void> {
    isHeldToMedium ||= useMedium;
    const [asked, { turn }] = [text, projection.hand];
    // A computer is given its seat's view, and nothing else.
    const own = project(match, turn);
    const { computer } = own.seats[turn]!;
    const { legal } = own.hand;
    if (!computer || own.result || legal.length === 0) return;
    const bot = levelFor(computer.bot);
    const action = legal.length === 1 ? legal[0]! : await askComputer(bot, seatViewOf(own));
    const build = GAME_BUILDS[match.match.table.game][bot];
    const command = { type: 'act', at: own.at, action, by: { bot, build } } as const;
    // Another tab may have moved it meanwhile, or the player taken a play back.
    const refusal = await run(turn, command, (stored) => textOf(stored) === asked);
    if (refusal) throw new Error(refusal.message);
  }

  const stop = keeper.follow(adopt);
  return {
    projection: () => projection,
    subscribe(listener) {
      listeners.add(listener);
      return () => void listeners.delete(listener);
    },
    // With the curtain down, a command is the next person's.
    send: (command) => run(seat ?? nextPersonIn(projection), command),
    moveComputer,
    ...(isShared && {
      showSeat(shown) {
        seat = shown;
        publish();
      },
    }),
    close() {
      stop();
      listeners.clear();
    },
  };
}
