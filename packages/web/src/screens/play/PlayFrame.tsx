import type { MouseEvent, ReactElement } from 'react';
import { tableName } from '../../i18n/tables.ts';
import { MatchContext } from '../../match/context.ts';
import { useSettings } from '../../services/settings.ts';
import { useShortcuts } from '../../ui/use-shortcuts.ts';
import { useWakeLock } from '../../ui/use-wake-lock.ts';
import { LessonAid } from './Aids.tsx';
import { Curtain } from './Curtain.tsx';
import type { ExitProps } from './exits.ts';
import type { PlayExtras } from './extras.ts';
import type { GameParts } from './parts.ts';
import './PlayFrame.css';
import { PlayPanels } from './PlayPanels.tsx';
import { Result } from './Result.tsx';
import { SidePanel } from './SidePanel.tsx';
import type { SituationProps } from './situation.ts';
import { Toolbar } from './Toolbar.tsx';
import { useFailureNotices } from './use-failure-notices.ts';
import type { Frame } from './use-frame.ts';
import { useNextFocus } from './use-next-focus.ts';
import { useSounds } from './use-sounds.ts';

export interface TableProps extends ExitProps {
  readonly extras?: PlayExtras;
}

interface Props extends TableProps, SituationProps {
  readonly frame: Frame;
  readonly parts: GameParts;
}

/** The second tap of a double tap would land on whatever has just taken the first one's place. */
function ignoreDoubleTap(event: MouseEvent): void {
  const mayRepeat = (event.target as Element).closest('[data-repeats], dialog');
  if (event.detail > 1 && !mayRepeat) event.stopPropagation();
}

/** All of the table that is the same in every game. */
export function PlayFrame({ situation, frame, parts, extras = {}, ...exits }: Props): ReactElement {
  const { root, state, isOver, isLarge, panel, onOpen } = frame;
  const { send } = MatchContext.useActorRef();
  const { coach, tracker } = useSettings();
  useSounds(situation);
  useNextFocus();
  useFailureNotices();
  useShortcuts();
  useWakeLock(state !== 'matchOver');

  const { hasHelp = false, isGuided, isPractice, sharesDevice } = situation.traits;
  const hasAids = hasHelp && !isLarge;
  const note = hasAids && (coach || isPractice) && parts.coach;
  const shared = { situation, parts, extras, onOpen, ...exits };
  return (
    <main
      className={isOver ? 'play over' : 'play'}
      data-state={state}
      data-game={situation.game.game}
      data-moment={isOver ? undefined : parts.moment}
      ref={root}
      // A tap never waits for the call that ends a hand.
      onClick={() => situation.hand.outcome && send({ type: 'showResult' })}
      onClickCapture={ignoreDoubleTap}
    >
      <h1 className="unseen">{tableName(situation.game)}</h1>
      {parts.table}
      <div className="dock">
        {extras.banner}
        {isGuided && <LessonAid situation={situation} {...exits} />}
        {isOver && <Result {...shared} note={note} />}
        {state === 'curtain' && <Curtain situation={situation} />}
        {!isOver && state !== 'curtain' && (
          <>
            {hasAids && tracker && parts.tracker}
            {parts.controls(note)}
          </>
        )}
        {parts.announcer}
        <Toolbar
          hasHelp={hasHelp}
          hasRack={situation.seat !== undefined || Boolean(sharesDevice)}
          isOver={isOver}
          onOpen={onOpen}
          tool={parts.tool}
          talk={extras.talk}
        />
      </div>
      {isLarge && <SidePanel situation={situation} parts={parts} />}
      {panel && <PlayPanels {...shared} name={panel} />}
    </main>
  );
}
