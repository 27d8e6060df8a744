import {
  countOf,
  isPlay,
  knowledgeOf,
  parseAction,
  seatsOf,
  sidesOf,
  type Tile,
  type View,
} from '@boneyard/engine';
import { Plural, useLingui } from '@lingui/react/macro';
import { useMemo, type ReactElement, type ReactNode } from 'react';
import { lackedNames } from '../../i18n/coach.ts';
import { goalOf } from '../../i18n/goal.ts';
import { seatName, sideName, type Company } from '../../i18n/names.ts';
import { Picture } from '../Picture.tsx';
import { MiniTile } from '../TileFace.tsx';
import './Position.css';

interface Props extends Company {
  readonly view: View;
  /** The action to draw on the line. */
  readonly shown?: string;
  readonly caption?: string;
  /** The tiles of the seats that are face up. The mover's, unless told. */
  readonly faceUp?: readonly (readonly Tile[] | undefined)[];
  /** Shown in place of the line and the mover's tiles. */
  readonly children?: ReactNode;
}

/** A past moment, with all that the seat to move knew. */
export function Position(props: Props): ReactElement {
  const { view, players, viewer, shown, caption, faceUp, children } = props;
  const { t } = useLingui();
  const { table, line, scores, sizes, lacks, boneyardSize } = useMemo(
    () => knowledgeOf(view),
    [view],
  );
  const action = shown === undefined ? undefined : parseAction(shown);
  const [count, goal] = [countOf(line), goalOf(table, view.target)];
  const gauges = [
    ...sidesOf(table).map((side) => `${sideName(table, players, side, viewer)} ${scores[side]}`),
    `${goal.label} ${goal.figure}`,
    ...(table.rules.draw ? [t`Boneyard ${boneyardSize}`] : []),
    ...(table.rules.count === 'none' ? [] : [t`Count ${count}`]),
  ];
  const holding = (seat: number): ReactElement => {
    const tiles = faceUp ? faceUp[seat] : seat === view.seat && view.tiles;
    const [size, numbers] = [sizes[seat]!, lackedNames(lacks[seat]!)];
    return tiles ? (
      <dd>
        {tiles.map((tile) => (
          <MiniTile key={tile} tile={tile} upright />
        ))}
      </dd>
    ) : (
      <dd className="aside">
        <Plural value={size} one="# tile" other="# tiles" />
        {numbers && ` · ${t`no ${numbers}`}`}
      </dd>
    );
  };
  return (
    <div className="position">
      {children || (
        <Picture
          line={line}
          table={table}
          suggestion={action && isPlay(action) ? action : undefined}
        />
      )}
      <ul className="aside">
        {caption && <li className="caption">{caption}</li>}
        {gauges.map((gauge, index) => (
          <li key={index}>{gauge}</li>
        ))}
      </ul>
      <dl>
        {seatsOf(table)
          .filter((seat) => !children || seat !== view.seat)
          .map((seat) => (
            <div key={seat}>
              <dt>{seatName(players, seat, viewer)}</dt>
              {holding(seat)}
            </div>
          ))}
      </dl>
    </div>
  );
}
