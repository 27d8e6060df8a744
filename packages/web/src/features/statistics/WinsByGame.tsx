import { LEVELS } from '@boneyard/ai-wasm/levels';
import { useLingui } from '@lingui/react/macro';
import { useState, type CSSProperties, type ReactElement } from 'react';
import { formatNumber } from '../../i18n/formats.ts';
import { levelName } from '../../i18n/names.ts';
import { tableName } from '../../i18n/tables.ts';
import { houseRules } from '../../services/storage/index.ts';
import { gameKeyOf, type GameTally } from '../../services/storage/tally.ts';

const SHOWN_AT_FIRST = 3;
const OPPONENTS = [...LEVELS, 'people'];

function Game({
  game,
  keptName,
}: {
  readonly game: GameTally;
  readonly keptName?: string;
}): ReactElement {
  const { t } = useLingui();
  const { table, house, against } = game;
  return (
    <li>
      <h4>
        <bdi>{keptName ?? tableName({ id: table, house })}</bdi>
      </h4>
      <dl>
        {OPPONENTS.map((opponent) => {
          const wins = against[opponent];
          if (!wins) return null;
          const [won, played] = [formatNumber(wins.won), formatNumber(wins.played)];
          return (
            <div key={opponent}>
              <dt>{opponent === 'people' ? t`People` : levelName(opponent)}</dt>
              <dd>
                <span
                  className="share"
                  style={{ '--share': wins.won / wins.played } as CSSProperties}
                />
              </dd>
              <dd>{t`${won} of ${played}`}</dd>
            </div>
          );
        })}
      </dl>
    </li>
  );
}

/** Wins at each table and set of house rules, the last played first. */
export function WinsByGame({ games }: { readonly games: readonly GameTally[] }): ReactElement {
  const { t } = useLingui();
  const [showsAll, setShowsAll] = useState(false);
  const kept = [...(houseRules.useAll()?.values() ?? [])];
  const shown = games.toReversed().slice(0, showsAll ? undefined : SHOWN_AT_FIRST);
  const nameOf = (game: GameTally): string | undefined =>
    Object.keys(game.house).length > 0
      ? kept.find((rules) => gameKeyOf(rules) === gameKeyOf(game))?.name
      : undefined;
  return (
    <section>
      <h3>{t`Wins`}</h3>
      <ul className="wins">
        {shown.map((game) => (
          <Game key={gameKeyOf(game)} game={game} keptName={nameOf(game)} />
        ))}
      </ul>
      {games.length > SHOWN_AT_FIRST && (
        <button className="quiet" aria-expanded={showsAll} onClick={() => setShowsAll(!showsAll)}>
          {showsAll ? t`Fewer tables` : t`All your tables`}
        </button>
      )}
    </section>
  );
}
