import { totalPips, type Tile } from '@boneyard/engine';
import { plural } from '@lingui/core/macro';
import { useLingui } from '@lingui/react/macro';
import type { ReactElement } from 'react';
import { TileFace } from '../../board/TileFace.tsx';
import './Reveal.css';
import type { SituationProps } from './situation.ts';

interface Props extends SituationProps {
  /** What tiles cost, where that is not their pips. */
  readonly costOf?: (tiles: readonly Tile[]) => number;
}

/** The hands face up, with their pips. */
export function Reveal({ situation, costOf = totalPips }: Props): ReactElement {
  const { t } = useLingui();
  const holders = [...(situation.hand.held ?? []).entries()].filter(
    ([, tiles]) => tiles.length > 0,
  );
  return (
    <ul className="reveal" aria-label={t`Tiles left`}>
      {holders.map(([seat, tiles]) => (
        <li key={seat}>
          <span className="holder">
            <bdi>{situation.seatName(seat)}</bdi> <b>{costOf(tiles)}</b>
          </span>
          <span className="held">
            {tiles.map((tile) => (
              <span
                key={tile}
                className="mini"
                role="img"
                aria-label={plural(costOf([tile]), {
                  one: `${tile}, # pip`,
                  other: `${tile}, # pips`,
                })}
                data-tile={tile}
                data-pips={costOf([tile])}
              >
                <TileFace tile={tile} upright />
              </span>
            ))}
          </span>
        </li>
      ))}
    </ul>
  );
}
