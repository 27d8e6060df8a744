import { LEVELS } from '@boneyard/ai-wasm';
import { TABLES, type Tile } from '@boneyard/engine';
import type { ReactElement } from 'react';
import { useSend, useSettings } from '../machine/context.ts';
import { TileFace } from '../table/TileFace.tsx';
import { Choice } from '../ui/Choice.tsx';
import { capitalised, LEVEL_NAMES } from '../ui/words.ts';
import {
  GAME_NAMES,
  GAMES,
  RULES,
  rulesLine,
  selectionOf,
  tableAfter,
  type Selection,
} from './games.ts';

const CARDS: Record<Selection['game'], readonly [Tile, string]> = {
  draw: ['6-3', 'Draw when stuck'],
  block: ['4-0', 'Pass when stuck'],
  fives: ['5-5', 'Score as you go'],
  partners: ['2-2', 'Two against two'],
};

function card(game: Selection['game']): ReactElement {
  const [tile, motto] = CARDS[game];
  return (
    <>
      <TileFace tile={tile} upright />
      <b>{GAME_NAMES[game]}</b>
      <small aria-hidden="true">{motto}</small>
    </>
  );
}

export function TableChooser(): ReactElement {
  const { table, level, target = TABLES[table].target } = useSettings();
  const send = useSend();
  const { game, rules, seats } = selectionOf(table);
  const choose = (change: Partial<Selection>): void =>
    send({ type: 'settings', changes: { table: tableAfter(table, change) } });
  return (
    <>
      <Choice
        legend="Game"
        className="cards"
        options={GAMES}
        value={game}
        label={card}
        onChange={(value) => choose({ game: value })}
      />
      <div className="variants">
        {game !== 'partners' && (
          <>
            <Choice
              legend="Rules"
              options={RULES}
              value={rules}
              label={capitalised}
              onChange={(value) => choose({ rules: value })}
            />
            <Choice
              legend="Seats"
              options={[2, 3, 4]}
              value={seats}
              label={String}
              onChange={(value) => choose({ seats: value })}
            />
          </>
        )}
        <p className="aside">
          {rulesLine(TABLES[table])} First to {target}.
        </p>
      </div>
      <Choice
        legend="Level"
        options={LEVELS}
        value={level}
        label={(each) => LEVEL_NAMES[each]}
        onChange={(value) => send({ type: 'settings', changes: { level: value } })}
      />
    </>
  );
}
