// Keeps the machine and the storage in step, in this tab and across tabs.

import { proxy } from 'comlink';
import { ask } from '../brain/client.ts';
import type { GameActor } from '../machine/context.ts';
import { isFinished, YOU, type Game } from '../machine/game.ts';
import { dailySlot, lastPlayedSlot, matchSlot, slotOf } from './saved-match.ts';
import { settingsSlot } from './settings.ts';
import {
  addResults,
  changeResults,
  refreshResults,
  resultOf,
  results,
  statisticsSlot,
} from './statistics.ts';

async function fillInAccuracy(): Promise<void> {
  for (const { id, accuracy, record } of results.get()) {
    if (accuracy !== undefined || !record) continue;
    // Each report lets the worker answer other calls in between.
    const onHand = proxy(() => {});
    const found = (await ask((brain) => brain.accuracyIn(record, YOU, onHand))) ?? null;
    changeResults((stored) =>
      stored.map((result) => (result.id === id ? { ...result, accuracy: found } : result)),
    );
  }
}

function retire(game: Game): void {
  addResults([resultOf(game)]);
  slotOf(game).write();
  // Without the module there is no accuracy. It is tried again after the next match.
  fillInAccuracy().catch(() => {});
}

/** Whether what is stored should be played on in place of this tab's game. */
function supersedes(stored: Game, game: Game): boolean {
  if (stored.id === game.id) return stored.revision > game.revision;
  // A daily deal for another date gives way, where a sealed match never does.
  return stored.daily === game.daily;
}

function save(actor: GameActor, game: Game): void {
  const stored = slotOf(game).read();
  if (stored && supersedes(stored, game)) return actor.send({ type: 'resume', game: stored });
  const endedElsewhere = !stored && statisticsSlot.read()?.some((result) => result.id === game.id);
  if (endedElsewhere) return isFinished(game) ? undefined : actor.send({ type: 'leave' });
  slotOf(game).write(game);
  if (isFinished(game)) retire(game);
}

function follow(actor: GameActor, { key, newValue }: StorageEvent): void {
  if (key === statisticsSlot.key) refreshResults();
  const state = actor.getSnapshot();
  const { game } = state.context;
  if (!game || game.lesson || state.matches('menu') || key !== slotOf(game).key || !newValue)
    return;
  try {
    // The event's value, since a finished match is gone from its slot a moment later.
    const stored = slotOf(game).parse(newValue);
    if (stored.id === game.id && supersedes(stored, game))
      actor.send({ type: 'resume', game: stored });
  } catch {
    // The next save sets it aside.
  }
}

/** Resumes an unfinished match, and from then on saves every change. */
export function keep(actor: GameActor): void {
  refreshResults();
  const saved = [dailySlot.read(), matchSlot.read()].filter((game) => game !== undefined);
  saved.filter(isFinished).forEach(retire);
  const unfinished = saved.filter((game) => !isFinished(game));
  const first = unfinished.find((game) => game.id === lastPlayedSlot.read()) ?? unfinished.at(-1);
  if (first) actor.send({ type: 'resume', game: first });

  let last = actor.getSnapshot().context;
  actor.subscribe(({ context }) => {
    const { settings, game } = context;
    const before = last;
    last = context;
    if (settings !== before.settings) settingsSlot.write(settings);
    if (!game || game === before.game || game.lesson) return;
    if (game.id !== before.game?.id) {
      lastPlayedSlot.write(game.id);
      // A table chosen by a link becomes the last choice once it is played.
      settingsSlot.write(settings);
      // Safari clears ordinary storage after seven days away.
      void navigator.storage?.persist?.().catch(() => {});
    }
    save(actor, game);
  });
  addEventListener('storage', (event) => follow(actor, event));
}
