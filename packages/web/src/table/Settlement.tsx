import { pipsOf, sideOf, totalPips, worstDrawRun, type Hand, type Player } from '@boneyard/engine';
import type { ReactElement } from 'react';
import { YOU } from '../machine/game.ts';
import { sideName } from '../ui/words.ts';
import { TileFace } from './TileFace.tsx';

interface Props {
  readonly hand: Hand;
  readonly players: readonly Player[];
}

/** Fewer useless draws than this are not worth a remark. */
const LONG_RUN = 4;

function Sum({ hand: { outcome, table, held }, players }: Props): ReactElement | undefined {
  if (!outcome || outcome.kind === 'target') return undefined;
  if (outcome.kind === 'tie') return <p className="sum">Nobody scores.</p>;
  const side = sideOf(table, outcome.winner);
  const parts = held.filter((_, seat) => sideOf(table, seat) !== side).map(totalPips);
  const exact = outcome.pips - outcome.less;
  const working = parts.join(' + ') + (outcome.less > 0 ? ` − ${outcome.less}` : '');
  return (
    <p className="sum">
      {working !== String(exact) && `${working} = `}
      {exact !== outcome.award && `${exact} rounds to `}
      <b>{outcome.award}</b> for {sideName(table, players, side).replace('You', 'you')}
    </p>
  );
}

function DrawOdds({ hand }: Pick<Props, 'hand'>): ReactElement | undefined {
  const { misses, chance } = worstDrawRun(hand, YOU);
  if (misses < LONG_RUN) return undefined;
  const often =
    chance > 0.5
      ? 'more often than not'
      : `about 1 time in ${Math.round(1 / chance).toLocaleString('en')}`;
  return (
    <p className="aside">
      You drew {misses} misses in a row. From that position, a fair shuffle does so {often}.
    </p>
  );
}

/** The hands face up, and the sum pip by pip. */
export function Settlement({ hand, players }: Props): ReactElement {
  return (
    <>
      <Sum hand={hand} players={players} />
      <ul className="reveal">
        {players.map(({ name }, seat) => {
          const tiles = hand.held[seat]!;
          return (
            tiles.length > 0 && (
              <li key={name}>
                <span className="name">{name}</span>
                <span className="tiles">
                  {tiles.map((tile) => (
                    <span
                      key={tile}
                      className="mini"
                      role="img"
                      aria-label={`${tile}, ${pipsOf(tile)} pips`}
                      data-tile={tile}
                    >
                      <TileFace tile={tile} upright />
                      {pipsOf(tile)}
                    </span>
                  ))}
                </span>
                <b>{totalPips(tiles)}</b>
              </li>
            )
          );
        })}
      </ul>

      <DrawOdds hand={hand} />
    </>
  );
}
