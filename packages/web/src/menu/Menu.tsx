import { scoresOf } from '@boneyard/engine';
import { useSelector } from '@xstate/store-react';
import {
  BookOpen,
  CalendarDays,
  ChartLine,
  GraduationCap,
  Settings,
  ShieldCheck,
} from 'lucide-react';
import { useState, type ReactElement } from 'react';
import { SealCard } from '../fairness/SealCard.tsx';
import { today } from '../links.ts';
import { useSend, useSettings } from '../machine/context.ts';
import type { Game } from '../machine/game.ts';
import { matchSlot } from '../storage/saved-match.ts';
import { results, streaksOf } from '../storage/statistics.ts';
import { TileFace } from '../table/TileFace.tsx';
import { openPanel } from '../ui/panels.ts';
import { LEVEL_NAMES } from '../ui/words.ts';
import { selectionOf, tableName } from './games.ts';
import { TableChooser } from './TableChooser.tsx';

function FairBadge(): ReactElement {
  return (
    <button className="badge" onClick={() => openPanel({ name: 'fair' })}>
      <ShieldCheck /> Fair shuffle
    </button>
  );
}

/** A new match would be a way out of a bad deal, so an unfinished one must be ended first. */
function Unfinished({ game }: { readonly game: Game }): ReactElement {
  const send = useSend();
  const { table, hands } = game.match;
  return (
    <>
      <div className="unfinished">
        <h2>Your match is waiting</h2>
        <p>
          {tableName(table.id)} against {LEVEL_NAMES[game.level]}
        </p>
        <p className="aside">
          Hand {hands.length}, {scoresOf(game.match).join(' – ')}. To start another, finish it or
          give it up.
        </p>
      </div>
      <button className="primary large" onClick={() => send({ type: 'resume', game })}>
        Resume
      </button>
      <FairBadge />
    </>
  );
}

export function Menu(): ReactElement {
  const send = useSend();
  const isFives = selectionOf(useSettings().table).game === 'fives';
  const { current, best } = streaksOf(useSelector(results, (all) => all));
  const [unfinished] = useState(() => matchSlot.read());
  return (
    <main className="menu">
      <header className="hero">
        <div className="fan">
          {(['6-1', '5-5', '4-2'] as const).map((tile) => (
            <TileFace key={tile} tile={tile} upright />
          ))}
        </div>
        <h1>Boneyard</h1>
        <p>{best > 0 ? `Win streak ${current} · best ${best}` : 'Dominoes you can check.'}</p>
        <div className="offers">
          <button onClick={() => send({ type: 'startLesson', lesson: 'basics' })}>
            <GraduationCap /> Learn in 60 seconds
          </button>
          {isFives && (
            <button onClick={() => send({ type: 'startLesson', lesson: 'fives' })}>
              Learn All Fives
            </button>
          )}
        </div>
      </header>
      <div className="dock">
        {unfinished ? (
          <Unfinished game={unfinished} />
        ) : (
          <>
            <TableChooser />
            <button className="primary large" onClick={() => send({ type: 'start' })}>
              Play
            </button>
            <SealCard>
              <FairBadge />
            </SealCard>
          </>
        )}
        <nav className="tools" aria-label="More">
          <button onClick={() => openPanel({ name: 'daily', date: today() })}>
            <CalendarDays />
            Daily deal
          </button>
          <button onClick={() => openPanel({ name: 'help' })}>
            <BookOpen />
            Rules and tips
          </button>
          <button onClick={() => openPanel({ name: 'statistics' })}>
            <ChartLine />
            Statistics
          </button>
          <button onClick={() => openPanel({ name: 'settings' })}>
            <Settings />
            Settings
          </button>
        </nav>
      </div>
    </main>
  );
}
