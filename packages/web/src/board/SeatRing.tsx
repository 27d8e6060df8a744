import type { Step } from '@boneyard/engine';
import { plural } from '@lingui/core/macro';
import { useLingui } from '@lingui/react/macro';
import type { ReactElement, ReactNode } from 'react';
import { lastTurnOf, placeOf, type Place, type Turn } from './seating.ts';
import './SeatRing.css';
import { MiniTile, TileBack } from './TileFace.tsx';

/** More backs than this would not fit a phone. The figure beside them is always exact. */
const MOST_BACKS = 10;

export interface RingSeat {
  readonly name: string;
  /** How many tiles it holds. */
  readonly tiles: number;
  readonly isPartner?: boolean;
  readonly status?: ReactNode;
}

function LastTurn({ turn: { drawn, laid, ending } }: { readonly turn: Turn }): ReactElement {
  const { t } = useLingui();
  const tile = laid;
  return (
    <span className="last-turn">
      {drawn > 0 && !ending && <span>{t`drew ${drawn}`}</span>}
      {ending && <span className="passed">{ending === 'pass' ? t`passed` : t`deferred`}</span>}
      {tile && (
        <span role="img" aria-label={t`laid ${tile}`}>
          <MiniTile tile={tile} />
        </span>
      )}
    </span>
  );
}

interface PlateProps extends RingSeat {
  readonly seat: number;
  readonly place: Place;
  readonly isToMove: boolean;
  readonly turn?: Turn;
}

function Plate(props: PlateProps): ReactElement {
  const { seat, place, name, tiles, isPartner, status, isToMove, turn } = props;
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
      <bdi className="plate-name" title={name} translate="no">
        {name}
      </bdi>
      {status && <span className="plate-status">{status}</span>}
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
      {turn && <LastTurn turn={turn} />}
    </div>
  );
}

interface Props {
  readonly seats: readonly RingSeat[];
  /** The seat at the near edge. */
  readonly near: number;
  /** Whether a rack or a curtain stands for the near seat. */
  readonly hidesNear: boolean;
  readonly playsRight: boolean;
  readonly turn?: number;
  /** The hand so far. */
  readonly steps: readonly Step[];
  /** The far corners, for gauges. */
  readonly start?: ReactNode;
  readonly end?: ReactNode;
  readonly children: ReactNode;
}

/** The seats round the felt, in the order of play. */
export function SeatRing(props: Props): ReactElement {
  const { seats, near, hidesNear, playsRight, turn, steps, start, end, children } = props;
  const plates = seats
    .map((_, index) => (near + index) % seats.length)
    .filter((seat) => seat !== near || !hidesNear)
    .map((seat) => (
      <Plate
        key={seat}
        {...seats[seat]!}
        seat={seat}
        place={placeOf(seat, seats.length, near, playsRight)}
        isToMove={seat === turn}
        turn={lastTurnOf(steps, seat)}
      />
    ));
  return (
    <div className="seat-ring">
      <div className="ring-grid">
        {plates}
        <div className="ring-start">{start}</div>
        <div className="ring-end">{end}</div>
        <div className="ring-centre">{children}</div>
      </div>
    </div>
  );
}
