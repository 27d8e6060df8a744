// Which screen is on show, and the ways from one to another.

import { traitsOf } from '@boneyard/dealer';
import { POSITION_MARK } from '@boneyard/engine';
import { t } from '@lingui/core/macro';
import { createAtom } from '@xstate/store';
import { PAD_MARK } from '../features/pad/link.ts';
import { isSame } from '../features/tables/selection.ts';
import { PUZZLES_MARK } from '../features/review/puzzles/link.ts';
import { withMessages } from '../i18n/language.ts';
import type { Connection } from '../match/connection.ts';
import type { MatchRequest } from '../match/connections/local.ts';
import { hasOpenRoom, isRoomLink } from '../services/rooms/index.ts';
import type { Settings } from '../services/settings.ts';
import { getWaitingMatches, type WaitingMatch } from '../services/storage/index.ts';
import { openLayers } from '../ui/back.ts';
import { notify } from '../ui/notify.ts';
import { closeOpened, opened, openLink } from './links.ts';
import { noteShown, shownBeforeReload } from './session.ts';

export type Screen =
  | { readonly kind: 'menu' | 'device' }
  | { readonly kind: 'match'; readonly connection: Connection }
  | { readonly kind: 'pad'; readonly id: string }
  | { readonly kind: 'room' | 'study' | 'puzzles'; readonly fragment: string };

/** A match that was asked for, and the unfinished one that stands in its way. */
export interface Clash {
  readonly request: MatchRequest;
  readonly waiting: WaitingMatch;
}

export const screen = createAtom<Screen>({ kind: 'menu' });
export const clash = createAtom<Clash | undefined>(undefined);
const isOpening = createAtom(false);

/** Whether a reload would interrupt nothing. */
export const isIdle = createAtom(
  () =>
    screen.get().kind === 'menu' &&
    !isOpening.get() &&
    !opened.get() &&
    openLayers.get().length === 0,
);

const DOWNLOAD_LIMIT_MS = 20_000;

type Dealer = typeof import('../match/connections/local.ts');

const loadDealer = (): Promise<Dealer> => withMessages(import('../match/connections/local.ts'));
export const loadPlayScreen = (): Promise<typeof import('../screens/play/PlayScreen.tsx')> =>
  withMessages(import('../screens/play/PlayScreen.tsx'));

export function show(next: Screen): void {
  const shown = next.kind === 'match' ? next.connection.projection() : undefined;
  noteShown('match', shown && !traitsOf(shown.mode).isPractice ? shown.id : undefined);
  const last = screen.get();
  screen.set(next);
  clash.set(undefined);
  if (last.kind === 'match') last.connection.close();
}

export function leave(): void {
  show({ kind: 'menu' });
}

/** The screen that a link leads to, unless it is one that opens over the screen. */
function screenAt(fragment: string): Screen | undefined {
  if (fragment.startsWith(PAD_MARK)) return { kind: 'pad', id: fragment.slice(PAD_MARK.length) };
  if (fragment.startsWith(POSITION_MARK)) return { kind: 'study', fragment };
  if (fragment.startsWith(PUZZLES_MARK)) return { kind: 'puzzles', fragment };
  return isRoomLink(fragment) ? { kind: 'room', fragment } : undefined;
}

export function followLink(fragment: string): void {
  const linked = screenAt(fragment);
  if (!linked) return openLink(fragment);
  closeOpened();
  show(linked);
}

/** Fetches what Play needs, so that it is there by the time the player has chosen. */
export function preloadMatch(): void {
  Promise.all([loadDealer(), loadPlayScreen()]).catch(() => {});
}

/** The download goes on, so on a connection that is only slow, a later try succeeds. */
function rejectWhenStalled(): Promise<never> {
  return new Promise((_, reject) =>
    setTimeout(() => reject(new Error('the download has stalled')), DOWNLOAD_LIMIT_MS),
  );
}

/** One at a time, so that a double tap deals one match. The screen is loaded before the deal. */
async function withDealer(work: (dealer: Dealer) => Promise<void>): Promise<void> {
  if (isOpening.get()) return;
  isOpening.set(true);
  try {
    const loading = Promise.all([loadDealer(), loadPlayScreen()]);
    const [dealer] = await Promise.race([loading, rejectWhenStalled()]);
    await work(dealer);
  } catch (error) {
    console.error(error);
    notify(t`The match could not be opened. Check your connection, then reload.`);
  } finally {
    isOpening.set(false);
  }
}

/** With `replacing`, that match is given up first. */
export function start(request: MatchRequest, replacing?: string): Promise<void> {
  return withDealer(async ({ startMatch, giveUpMatch }) => {
    if (replacing) await giveUpMatch(replacing);
    const started = await startMatch(request);
    if ('refusal' in started)
      notify((await withMessages(import('../i18n/problems.ts'))).reasonText(started.refusal));
    else if ('waiting' in started) clash.set({ request, waiting: started.waiting });
    else show({ kind: 'match', connection: started.connection });
  });
}

export function resume(id: string): Promise<void> {
  return withDealer(async ({ resumeMatch, MatchGone }) => {
    try {
      show({ kind: 'match', connection: await resumeMatch(id) });
    } catch (error) {
      if (!(error instanceof MatchGone)) throw error;
      leave();
      notify(t`That match is no longer here.`);
    }
  });
}

export function giveUp(id: string): Promise<void> {
  return withDealer(({ giveUpMatch }) => giveUpMatch(id));
}

/** A reload returns to this tab's match, even to its result. A new visit resumes the last played, unless more is on offer. */
async function matchToOpen(asked: Partial<Settings>): Promise<string | undefined> {
  const [shown, [last]] = [shownBeforeReload('match'), getWaitingMatches()];
  if (shown || !last) return shown;
  const { table = last.table, house = last.house, target = last.target } = asked;
  return isSame(last, { table, house, target }) && !(await hasOpenRoom()) ? last.id : undefined;
}

/** A visit opens on the unfinished match, unless it is to a room or the page's own reload to the menu. */
export async function openFirstScreen(
  language: Promise<void>,
  asked: Partial<Settings>,
): Promise<void> {
  const id = screenAt(location.hash) ? undefined : await matchToOpen(asked);
  if (!id || (history.state as { toMenu?: boolean } | null)?.toMenu) return;
  preloadMatch();
  // A failure is told in words, which need a language.
  await language;
  await resume(id);
}

export function reloadToMenu(): void {
  history.replaceState({ ...(history.state as object), toMenu: true }, '');
  location.reload();
}
