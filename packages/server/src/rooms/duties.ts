// Does what a room is waiting for when it falls due: a seal, a computer's turn, a clock, a deal.

import { setTimeout as sleep } from 'node:timers/promises';
import { isDeepStrictEqual } from 'node:util';
import { GAME_BUILDS } from '@boneyard/ai-wasm/levels';
import { dutyOf, refuse, type Duty, type Room, type ServerCommand } from '@boneyard/dealer/room';
import { currentHand, freshSecret, gameOf, parseTable } from '@boneyard/engine';
import type { Computers } from '../computers.ts';
import type { Proposal } from './stored-room.ts';

/** The server that stored the last command goes first, so that two seldom think about one turn. */
const GRACE = 1500;

export interface DutyContext {
  readonly computers: Computers;
  /** Before a computer's action, in milliseconds. */
  readonly pause: number;
}

export class Duties {
  readonly #context: DutyContext;
  readonly #submit: (prepare: () => Promise<Proposal>) => void;
  #timer?: NodeJS.Timeout;
  #thinking = 0;

  constructor(context: DutyContext, submit: (prepare: () => Promise<Proposal>) => void) {
    this.#context = context;
    this.#submit = submit;
  }

  /** A computer that is only waiting for a thread is not, or a busy server would ask twice. */
  isOverdue(room: Room): boolean {
    if (this.#thinking > 0) return false;
    return (dutyOf(room, this.#context.pause)?.due ?? Infinity) + GRACE < Date.now();
  }

  cancel(): void {
    clearTimeout(this.#timer);
  }

  schedule(room: Room, wroteLast: boolean): void {
    this.cancel();
    const { pause, computers } = this.#context;
    const duty = dutyOf(room, pause);
    if (!duty || (duty.type === 'computerActs' && !computers.has(duty.computer))) return;
    const due = duty.due + (wroteLast ? 0 : GRACE);
    // A computer thinks during its pause, so that its speed does not tell whether it had a choice.
    const lead = duty.type === 'computerActs' ? pause : 0;
    this.#timer = setTimeout(
      () => this.#submit(() => this.#prepare(room, duty, due)),
      Math.max(0, due - lead - Date.now()),
    );
  }

  async #prepare(room: Room, duty: Duty, due: number): Promise<Proposal> {
    const command = await this.#commandFor(room, duty);
    if (due > Date.now()) await sleep(due - Date.now());
    return (latest) => {
      // Talk and watchers may have come meanwhile, and must not hold the match up.
      const current = dutyOf(latest, this.#context.pause);
      const isStillDue =
        latest.phaseNumber === room.phaseNumber && isDeepStrictEqual(current, duty);
      return isStillDue ? { command } : refuse('stale');
    };
  }

  async #commandFor({ match, setup }: Room, duty: Duty): Promise<ServerCommand> {
    const builds = GAME_BUILDS[parseTable(setup.table).game];
    if (duty.type === 'seal') return { type: 'seal', secret: freshSecret(), builds };
    if (duty.type !== 'computerActs') return { type: duty.type };
    const view = gameOf(match!.match.table).viewOf(currentHand(match!.match));
    this.#thinking++;
    const action = await this.#context.computers
      .choose(duty.computer, view)
      .finally(() => this.#thinking--);
    return { type: 'computerActs', at: match!.at, action, ...duty.computer };
  }
}
