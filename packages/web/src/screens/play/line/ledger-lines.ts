// What a hand scored, as lines that add up from the score before it to the score after it.

import { sideOf, totalPips, type ScoreEvent } from '@boneyard/engine';
import { t } from '@lingui/core/macro';
import { describeLoss } from '../../../i18n/outcomes.ts';
import { eventName } from '../../../i18n/tables.ts';
import type { LineSituation } from './situation.ts';

export interface LedgerLine {
  readonly label: string;
  /** The working, or why the points were lost. */
  readonly detail?: string;
  readonly isLost: boolean;
  /** By side. A lost line has what each of its scores would have been worth. */
  readonly amounts: ReadonlyMap<number, number>;
}

/** How the pips left in the hands come to the award. */
function workingOf({ game, hand: { outcome, held } }: LineSituation): string | undefined {
  if (!outcome || !('award' in outcome) || game.rules.award === 'point') return undefined;
  const { winner, pips, less, award } = outcome;
  const parts = held!
    .filter(
      (tiles, seat) =>
        tiles.length > 0 &&
        (game.rules.award === 'all' || sideOf(game, seat) !== sideOf(game, winner)),
    )
    .map(totalPips);
  const sum = parts.join(' + ') + (less > 0 ? ` − ${less}` : '');
  const isRounded = Math.max(pips - less, 0) !== award;
  if (pips < less) return t`${sum}, never below 0`;
  if (isRounded) return t`${sum}, to the nearest five`;
  return sum === String(award) ? undefined : sum;
}

function lineOf(situation: LineSituation, events: readonly ScoreEvent[]): LedgerLine {
  const { game } = situation;
  const { kind, lost } = events[0]!;
  const amounts = new Map<number, number>();
  for (const { side, worth } of lost ? events.slice(0, 1) : events)
    amounts.set(side, (amounts.get(side) ?? 0) + worth);
  const isPips = kind === 'award' && game.rules.award !== 'point';
  const label = isPips ? t`Pips left` : eventName(kind, game);
  return {
    label: lost && events.length > 1 ? `${events.length} × ${label}` : label,
    detail: lost ? describeLoss(game.rules, lost) : isPips ? workingOf(situation) : undefined,
    isLost: lost !== undefined,
    amounts,
  };
}

/** One line for each kind of score, in the order that they first came. */
export function ledgerOf(situation: LineSituation): LedgerLine[] {
  const groups = new Map<string, ScoreEvent[]>();
  for (const event of situation.steps.flatMap((step) => step.events)) {
    // Lost scores are never added up: their sum might be one that would have counted.
    const key = [event.kind, ...(event.lost ? [event.lost, event.side, event.worth] : [])].join();
    groups.set(key, [...(groups.get(key) ?? []), event]);
  }
  return [...groups.values()].map((events) => lineOf(situation, events));
}
