import { isPlay } from '@boneyard/engine';
import { useLingui } from '@lingui/react/macro';
import type { ReactElement } from 'react';
import { MiniTile } from '../../board/TileFace.tsx';
import { formatList } from '../../i18n/formats.ts';
import { eventName } from '../../i18n/tables.ts';
import './TurnSummary.css';
import type { SituationProps } from './situation.ts';
import type { SeatTurn } from '../../board/seat-turns.ts';

/** What a seat did in one turn. */
export function TurnSummary({
  situation,
  turn,
}: SituationProps & { readonly turn: SeatTurn }): ReactElement {
  const { t } = useLingui();
  const { drawn, earlier = [], ending, open, events } = turn;
  const numbers = formatList(open.map(String));
  const scored = events.filter(({ kind, points }) => kind !== 'award' && points > 0);
  return (
    <span className="turn-summary">
      {drawn > 0 && <span>{t`drew ${drawn}`}</span>}
      {earlier.map((tile) => (
        <MiniTile key={tile} tile={tile} />
      ))}
      {ending && isPlay(ending) && <MiniTile tile={ending.tile} />}
      {ending?.kind === 'pass' && <b>{open.length > 0 ? t`passed on ${numbers}` : t`passed`}</b>}
      {ending?.kind === 'defer' && <span>{t`deferred`}</span>}
      {scored.map(({ kind, points }) => (
        <mark key={kind}>
          {kind !== 'count' && `${eventName(kind, situation.game)} `}+{points}
        </mark>
      ))}
    </span>
  );
}
