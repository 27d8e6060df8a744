// Why an answer is right, in the engine's own figures.

import { seatsOf, sideOf, totalPips, type Hand, type ScoreEvent } from '@boneyard/engine';
import { t } from '@lingui/core/macro';
import { formatList } from '../../i18n/formats.ts';
import { eventName } from '../../i18n/tables.ts';
import type { Moment } from './search.ts';

/** "Winning the hand: +23. Capicúa: +25." */
export function eventsText({ after, step }: Moment): string {
  const line = ({ kind, worth }: ScoreEvent): string =>
    `${eventName(kind, after.table)}: +${worth}.`;
  return step.events.map(line).join(' ');
}

export function sumText(terms: readonly number[]): string {
  const total = terms.reduce((sum, term) => sum + term, 0);
  return terms.length > 1 ? `${terms.join(' + ')} = ${total}` : String(total);
}

/** How the pips in the hands became the award. */
export function awardText({ table, held, outcome }: Hand): string {
  if (!outcome || !('award' in outcome)) return '';
  const { winner, pips, less, award } = outcome;
  if (table.rules.award === 'point') return t`One point, however many pips are left.`;
  const counted = seatsOf(table)
    .map((_, turns) => (winner + turns) % table.seats)
    .filter((seat) => held[seat]!.length > 0)
    .filter((seat) => table.rules.award === 'all' || sideOf(table, seat) !== sideOf(table, winner));
  const sum = sumText(counted.map((seat) => totalPips(held[seat]!)));
  const balance = pips - less;
  return [
    t`The pips that count: ${sum}.`,
    less > 0 && t`Taking off your own ${less} leaves ${balance}.`,
    award !== balance && t`That rounds to ${award}.`,
  ]
    .filter(Boolean)
    .join(' ');
}

export function endsText(pips: readonly number[]): string {
  const numbers = formatList(pips.map(String), 'disjunction');
  return t`The next tile must match ${numbers}.`;
}
