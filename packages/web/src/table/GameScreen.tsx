import type { Play } from '@boneyard/engine';
import { useDeferredValue, type MouseEvent, type ReactElement } from 'react';
import { useEventCallback, useEventListener } from 'usehooks-ts';
import { CoachStrip } from '../coach/CoachStrip.tsx';
import { LessonStrip } from '../coach/LessonStrip.tsx';
import { Tracker } from '../coach/Tracker.tsx';
import { useCoach } from '../coach/use-coach.ts';
import { stateName, useFromState, useSend, useSettings } from '../machine/context.ts';
import { dealKeyOf, handOf, YOU, type Game } from '../machine/game.ts';
import { playsOpenTo } from '../machine/lessons.ts';
import { Announcer } from './Announcer.tsx';
import { Felt } from './Felt.tsx';
import { useNextFocus } from './focus.ts';
import type { Point } from './layout/spot.ts';
import { FITTED, useLens } from './lens.ts';
import { useFlourishes } from './motion/flourishes.ts';
import { useSlides } from './motion/slides.ts';
import { useSorting } from './motion/sorting.ts';
import { Prompt } from './Prompt.tsx';
import { Rack } from './Rack.tsx';
import { Result } from './Result.tsx';
import { Seats } from './Seats.tsx';
import { Toolbar } from './Toolbar.tsx';

/** The ghost nearest to where a tile was let go, if that was over the table. */
function ghostNear({ x, y }: Point, ghosts: readonly Play[]): Play | undefined {
  const felt = document.querySelector('.felt')!.getBoundingClientRect();
  if (x > felt.right || y > felt.bottom) return undefined;
  const distances = [...document.querySelectorAll('[data-arm]')].map((ghost) => {
    const box = ghost.getBoundingClientRect();
    return Math.hypot(box.x + box.width / 2 - x, box.y + box.height / 2 - y);
  });
  return ghosts[distances.indexOf(Math.min(...distances))];
}

/** The second tap of a double tap would land on whatever has just taken the first one's place. */
function ignoreDoubleTap(event: MouseEvent): void {
  if (event.detail > 1 && !(event.target as Element).closest('[data-repeats]'))
    event.stopPropagation();
}

export function GameScreen({ game }: { readonly game: Game }): ReactElement {
  // Not the whole state: a computer that starts to think changes nothing here.
  const state = useFromState(stateName);
  const isStalled = useFromState((now) => now.matches({ theirTurn: 'stalled' }));
  const lifted = useFromState(({ context }) => context.lifted);
  const hinted = useFromState(({ context }) => context.hinted);
  const settings = useSettings();
  const send = useSend();
  const hand = handOf(game);
  const plays = state === 'yourTurn' ? playsOpenTo(game) : [];
  const ghosts = plays.filter((play) => play.tile === lifted);
  // A tap is answered by the tiles. The scores, the coach and the log follow a frame later.
  const settled = useDeferredValue(game);
  const coach = useCoach(handOf(settled), { grading: settings.coach && !game.lesson, hinted });
  const isOver = state === 'handOver' || state === 'matchOver';

  const deal = dealKeyOf(game);
  // Dealt tiles fade in from nothing, so they too can wait a frame.
  const isDealt = useDeferredValue(deal, '') === deal || state !== 'dealing';
  const [lens, setLens] = useLens(hand.line);
  useSlides(hand, settings);
  useSorting(settings.sorted);
  useFlourishes(handOf(settled), settings);
  useNextFocus(`${state} ${isStalled} ${game.revision} ${lifted}`);
  useEventListener('keydown', ({ key }) => key === 'Escape' && send({ type: 'putDown' }));

  const lay = (play: Play | undefined): void =>
    send(play ? { type: 'lay', play } : { type: 'putDown' });
  const drop = useEventCallback((at: Point) => lay(ghostNear(at, ghosts)));
  return (
    <main className="game" onClickCapture={ignoreDoubleTap}>
      <h1 className="unseen">Boneyard</h1>
      <Seats game={settled} />
      <Felt
        game={game}
        settled={settled}
        ghosts={ghosts}
        onGhost={lay}
        advice={coach.advice}
        lens={lens}
        onLens={setLens}
      />
      <div className="dock">
        {game.lesson ? (
          <LessonStrip game={game} />
        ) : (
          (settings.coach || hinted) && (
            <CoachStrip coach={coach} players={settled.players} quiet={isOver} />
          )
        )}
        {isOver ? (
          <Result game={game} />
        ) : (
          <>
            {settings.tracker && <Tracker hand={hand} players={game.players} />}
            <Prompt game={game} ghosts={ghosts} />
            <Rack
              key={deal}
              tiles={isDealt ? hand.held[YOU]! : []}
              playable={plays.map((play) => play.tile)}
              sorted={settings.sorted}
              dealing={state === 'dealing'}
              lifted={lifted}
              hinted={coach.hint?.tile}
              onDrop={drop}
            />
          </>
        )}
        <Announcer game={settled} />
        <Toolbar fitted={lens === FITTED} onLens={setLens} />
      </div>
    </main>
  );
}
