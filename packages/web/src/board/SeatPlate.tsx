import { isPlay } from '@boneyard/engine';
import { plural } from '@lingui/core/macro';
import { useLingui } from '@lingui/react/macro';
import { Handshake } from 'lucide-react';
import type { ReactElement, ReactNode } from 'react';
import { formatList } from '../i18n/formats.ts';
import { Avatar, type Face } from './Avatar.tsx';
import type { SeatTurn } from './seat-turns.ts';
import type { Place } from './seating.ts';
import './SeatPlate.css';
import { MiniTile, TileBack } from './TileFace.tsx';

/** More backs than this would not fit a phone. The figure beside them is always exact. */
const MOST_BACKS = 10;

export interface ShownSeat {
  readonly name: string;
  readonly face: Face;
  /** A computer's level. */
  readonly level?: string;
  /** How many tiles it holds. */
  readonly tiles: number;
  /** Its turns in this hand. */
  readonly turns: readonly SeatTurn[];
  readonly isPartner: boolean;
  readonly isOpener: boolean;
  readonly isToMove: boolean;
  readonly status?: ReactNode;
  /** Shows what the seat is likely to hold. */
  readonly onTap?: () => void;
}

/** A face, ringed when it is to move, and with the opening tile's mark if it laid that. */
export function SeatFace(seat: Pick<ShownSeat, 'face' | 'isOpener' | 'isToMove'>): ReactElement {
  const { t } = useLingui();
  return (
    <span className={seat.isToMove ? 'seat-face to-move' : 'seat-face'}>
      <Avatar {...seat.face} />
      {seat.isOpener && <span className="opener-mark" role="img" aria-label={t`Opened the hand`} />}
    </span>
  );
}

/** What the seat last did, and every number that it has passed on in this hand. */
function Activity({ turns }: Pick<ShownSeat, 'turns'>): ReactElement {
  const { t } = useLingui();
  const { drawn = 0, ending } = turns.at(-1) ?? {};
  const passes = turns.filter((turn) => turn.ending?.kind === 'pass');
  const pips = [...new Set(passes.flatMap(({ open }) => open))].toSorted().map(String);
  const tile = ending && isPlay(ending) && ending.tile;
  const [numbers, list] = [formatList(pips), pips.join(' ')];
  return (
    <span className="activity">
      {drawn > 0 && pips.length === 0 && <span>{t`drew ${drawn}`}</span>}
      {ending?.kind === 'defer' && <span>{t`deferred`}</span>}
      {tile && (
        <span role="img" aria-label={t`laid ${tile}`}>
          <MiniTile tile={tile} />
        </span>
      )}
      {pips.length > 0 && (
        <span
          className={ending?.kind === 'pass' ? 'passes fresh' : 'passes'}
          role="img"
          aria-label={t`passed on ${numbers}`}
        >
          {ending?.kind === 'pass' ? t`passed ${list}` : t`no ${list}`}
        </span>
      )}
    </span>
  );
}

interface Props extends ShownSeat {
  readonly seat: number;
  readonly place?: Place;
}

export function SeatPlate(props: Props): ReactElement {
  const { seat, place, name, level, tiles, turns, isPartner, isToMove, status, onTap } = props;
  const { t } = useLingui();
  return (
    <div
      className={isPartner ? 'plate partner' : 'plate'}
      role="group"
      aria-label={isPartner ? t`${name}, your partner` : name}
      aria-current={isToMove}
      data-seat={seat}
      data-place={place}
    >
      <SeatFace {...props} />
      <bdi className="plate-name" title={name} translate="no">
        {name}
      </bdi>
      <span className="plate-role">
        {isPartner && (
          <>
            <Handshake />
            <span className="partner-word">{t`Partner`} ·</span>
          </>
        )}
        {level ?? status}
        {level && status}
      </span>
      <span
        className="plate-tiles"
        role="img"
        aria-label={plural(tiles, { one: '# tile', other: '# tiles' })}
      >
        <span className="backs">
          {Array.from({ length: Math.min(tiles, MOST_BACKS) }, (_, back) => (
            <TileBack key={back} upright />
          ))}
        </span>
        <b>{tiles}</b>
      </span>
      <Activity turns={turns} />
      {onTap && (
        <button className="plate-button" aria-label={t`What does ${name} hold?`} onClick={onTap} />
      )}
    </div>
  );
}
