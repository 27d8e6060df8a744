import { totalPips, type Hand, type Tile } from '@boneyard/engine';
import { Plural, Trans } from '@lingui/react/macro';
import type { ReactElement } from 'react';
import { Picture } from '../../board/Picture.tsx';
import { MiniTile } from '../../board/TileFace.tsx';
import { inTurnFrom, nameOfSeat, nameOfSide, type Quiz } from './card.ts';

interface Props extends Pick<Quiz, 'you' | 'beside'> {
  readonly hand: Hand;
}

function Tiles({ tiles }: { readonly tiles: readonly Tile[] }): ReactElement {
  return (
    <span className="tiles">
      {tiles.map((tile) => (
        <MiniTile key={tile} tile={tile} upright />
      ))}
    </span>
  );
}

/** A card's line, with the tiles or the scores that its question needs. */
export function Position({ hand, you, beside }: Props): ReactElement {
  const { table, held, scores, target } = hand;
  return (
    <div className="position">
      <Picture line={hand.line} table={table} />
      {beside === 'yourTiles' && (
        <p className="yours">
          <small>
            <Trans>Your tiles</Trans>
          </small>
          <Tiles tiles={held[you]!} />
        </p>
      )}
      {beside === 'allTiles' && (
        <ul>
          {inTurnFrom(you, table.seats).map((seat) => (
            <li key={seat}>
              <span>
                <b>{nameOfSeat(table, seat, you)}</b>{' '}
                <small>
                  <Plural value={totalPips(held[seat]!)} one="# pip" other="# pips" />
                </small>
              </span>
              <Tiles tiles={held[seat]!} />
            </li>
          ))}
        </ul>
      )}
      {beside === 'scores' && (
        <p className="scores">
          {inTurnFrom(you, table.sides).map((side) => (
            <span key={side}>
              {nameOfSide(table, side, you)} <b>{scores[side]}</b>{' '}
            </span>
          ))}
          <small>
            <Trans>To {target}</Trans>
          </small>
        </p>
      )}
    </div>
  );
}
