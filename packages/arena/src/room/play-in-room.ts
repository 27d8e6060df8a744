// A bot in a room, through the page's own client, which makes the cut and the checks.

import { setTimeout as sleep } from 'node:timers/promises';
import { verifyRecord } from '@boneyard/ai-wasm';
import { enterRoom, isSpent, type RoomSession, type RoomState } from '@boneyard/client';
import { seatViewOf } from '@boneyard/dealer';
import { isPlaying, isWatcher, type RoomCommand, type RoomView } from '@boneyard/dealer/room';
import type { Bot } from '../players.ts';
import { Forfeit } from '../protocol/exec-bot.ts';
import { describeTrouble, type Place } from './take-place.ts';

const RETRY_MS = 1000;

/** Why the bot stopped. */
export interface Stop {
  readonly message: string;
  readonly isFault?: boolean;
}

function stopIn({ kept, view }: RoomState): Stop | undefined {
  const found = kept.notes?.discrepancy?.code ?? (kept.failedAudit && 'audit');
  if (found)
    return { message: `do not trust this server: it failed the check "${found}"`, isFault: true };
  const isDeserted = view?.people.every(({ isBot, absence }) => isBot || absence === 'left');
  return isDeserted ? { message: 'everyone has left' } : undefined;
}

async function commandFor(view: RoomView, bot: Bot): Promise<RoomCommand | undefined> {
  const { phase, match, people, ready, you } = view;
  const me = people.find(({ id }) => id === you)!;
  if (phase !== 'match' || !match || isWatcher(me) || ready.includes(you)) return undefined;
  if (!isPlaying(me)) return me.claim ? undefined : { type: 'comeBack' };
  const humans = people.filter((each) => isPlaying(each) && !each.isBot);
  // Among themselves, programs would play rematches for ever.
  if (match.result) return humans.length > 0 ? { type: 'rematch' } : undefined;
  const { at, hand } = match;
  // The first to ask starts a countdown, which would hurry a person who is reading the result.
  if (hand.outcome)
    return humans.length === 0 || ready.length > 0 ? { type: 'nextHand', at } : undefined;
  if (hand.legal.length === 0) return undefined;
  return { type: 'act', at, action: await bot.choose(seatViewOf(match)) };
}

function describe({ view, isOffline, audit }: RoomState): string {
  if (isOffline) return 'The connection is lost. Trying again.';
  if (!view) return 'Connecting.';
  const { phase, match, setup, people, you } = view;
  const seat = people.find(({ id }) => id === you)?.seat;
  if (seat === undefined) return 'Watching, until the host gives it a seat.';
  if (phase !== 'match' || !match)
    return `In seat ${seat} at ${setup.table}, waiting for the start.`;
  const scores = match.hand.startScores.join('-');
  if (!match.result) return `Hand ${match.hand.number}, at ${scores}.`;
  const finding = audit?.seal === match.seal ? audit.kind : 'running';
  return `The match ended ${match.hand.scores.join('-')}.${AUDITS[finding]}`;
}

const AUDITS = {
  running: '',
  failed: '',
  noComputer: ' Every deal was checked.',
  passed: ' Every deal was checked, and the computers were audited.',
  incomplete: ' Every deal was checked, but the computers could not be audited.',
};

function nextChange({ state }: RoomSession): Promise<void> {
  return new Promise((resolve) => {
    const { unsubscribe } = state.subscribe(() => {
      unsubscribe();
      resolve();
    });
  });
}

/** Answers the latest view, one command at a time. */
async function play(session: RoomSession, bot: Bot, signal: AbortSignal): Promise<void> {
  while (!signal.aborted) {
    const changed = nextChange(session);
    const { view } = session.state.get();
    const command = view && (await commandFor(view, bot));
    const refusal = command && (await session.send(command));
    await (refusal ? sleep(refusal.wait ?? RETRY_MS) : changed);
  }
}

/** Plays until it must stop, or `signal` says to. The seat is still the bot's then. */
export function playInRoom(
  place: Place,
  bot: Bot,
  signal: AbortSignal,
  log: (line: string) => void,
): Promise<Stop> {
  const done = new AbortController();
  return new Promise<Stop>((resolve, reject) => {
    const session = enterRoom(place, { verify: verifyRecord }, (trouble) =>
      resolve({ message: describeTrouble(trouble), isFault: !isSpent(trouble) }),
    );
    done.signal.addEventListener('abort', session.close);
    signal.addEventListener('abort', () => resolve({ message: 'it was stopped' }));
    let said = '';
    session.state.subscribe((state) => {
      const stop = stopIn(state);
      if (stop) return resolve(stop);
      if (said !== describe(state)) log((said = describe(state)));
    });
    play(session, bot, done.signal).catch((error: Error) =>
      error instanceof Forfeit
        ? resolve({ message: `the bot failed: ${error.message}`, isFault: true })
        : reject(error),
    );
  }).finally(() => done.abort());
}
