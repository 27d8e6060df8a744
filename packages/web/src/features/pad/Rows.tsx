import {
  tableOf,
  type PadRow,
  type PadScore,
  type ScoreEvent,
  type AnyTable,
} from '@boneyard/engine';
import { t } from '@lingui/core/macro';
import type { ReactElement } from 'react';
import { formatSigned } from '../../i18n/formats.ts';
import { describeLoss } from '../../i18n/outcomes.ts';
import { eventName } from '../../i18n/tables.ts';
import { nameOfSide, scoringOf, type Pad } from './pads.ts';
import './Rows.css';

/** How the pips that were entered came to the award, unless they are the award. */
function workingOf(row: PadRow, award: number): string | undefined {
  if (row.kind !== 'hand') return undefined;
  const { pips, less = 0 } = row;
  const sum = less > 0 ? `${pips} − ${less}` : String(pips);
  if (pips < less) return t`${sum}, never below 0`;
  if (pips - less !== award) return t`${sum}, to the nearest five`;
  return less > 0 ? sum : undefined;
}

/** What the rules made of a row. */
function notesOn(table: AnyTable, row: PadRow, events: readonly ScoreEvent[]): string[] {
  const parts = events.filter(({ kind }) => kind !== 'love');
  const notes = parts.flatMap(({ kind, worth }) => {
    if (kind !== 'award')
      return parts.length > 1 ? `${eventName(kind, table)} +${worth}` : eventName(kind, table);
    if (scoringOf(table).award === 'point') return [];
    return workingOf(row, worth) ?? (parts.length > 1 ? String(worth) : []);
  });
  if (parts[0]?.lost) notes.push(describeLoss(scoringOf(table), parts[0].lost));
  return parts.length < events.length ? [...notes, eventName('love', table)] : notes;
}

interface Props {
  readonly pad: Pad;
  readonly score: PadScore;
  readonly onChange: (index: number) => void;
}

/** The rows, the latest first. A tap on one changes it. */
export function Rows({ pad, score, onChange }: Props): ReactElement {
  const table = tableOf(pad);
  const rows = pad.rows.map((row, index) => {
    const { hand, events = [] } = score.rows[index] ?? {};
    const own = events.filter(({ kind }) => kind !== 'love');
    const worth = formatSigned(own.reduce((sum, event) => sum + event.worth, 0));
    const notes = hand ? notesOn(table, row, events) : [t`after the end, so it does not count`];
    return (
      <li key={index}>
        <button onClick={() => onChange(index)}>
          <small>{hand}</small>
          <span>
            <bdi>{row.kind === 'tie' ? t`Nobody wins the hand` : nameOfSide(pad, row.side)}</bdi>{' '}
            <small>{notes.join(' · ')}</small>
          </span>
          {own.length > 0 && (own[0]!.lost ? <s>{worth}</s> : <b>{worth}</b>)}
        </button>
      </li>
    );
  });
  return (
    <ul className="pad-rows" aria-label={t`Score sheet`}>
      {rows.toReversed()}
    </ul>
  );
}
