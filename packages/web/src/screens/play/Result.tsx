import { seatsOf, sideOf } from '@boneyard/engine';
import { useLingui } from '@lingui/react/macro';
import { Trophy } from 'lucide-react';
import type { ReactElement, ReactNode } from 'react';
import { Avatar } from '../../board/Avatar.tsx';
import { DailyResult } from '../../features/daily/DailyResult.tsx';
import { Streak } from '../../features/statistics/Streak.tsx';
import { rematchOf } from '../../match/connections/local.ts';
import { MatchContext } from '../../match/context.ts';
import { LessonEnd } from './Aids.tsx';
import { describeOutcome, describeResult } from './outcomes.ts';
import type { ExitProps, PanelName } from './exits.ts';
import type { PlayExtras } from './extras.ts';
import type { GameParts } from './parts.ts';
import { PracticeEnd } from './PracticeEnd.tsx';
import './Result.css';
import type { Situation, SituationProps } from './situation.ts';
import { Confetti, Victory } from './Victory.tsx';

interface Props extends SituationProps, ExitProps {
  readonly parts: GameParts;
  readonly extras: PlayExtras;
  /** The coach's word on the last play. */
  readonly note?: ReactNode;
  readonly onOpen: (panel: PanelName) => void;
}

function HandButtons({ situation, extras, onOpen }: Props): ReactElement {
  const { t } = useLingui();
  const { send } = MatchContext.useActorRef();
  const canDeal = MatchContext.useSelector((state) => state.can({ type: 'nextHand' }));
  const { isAmongPeople, isRemote } = situation.traits;
  if (isRemote && !canDeal) {
    return <output className="waiting">{extras.waitingFor ?? t`Waiting for the others…`}</output>;
  }
  return (
    <div className="buttons">
      {!isAmongPeople && (
        <button className="quiet" onClick={() => onOpen('review')}>{t`Review`}</button>
      )}
      <button
        className="primary"
        data-next=""
        aria-keyshortcuts="N"
        onClick={() => send({ type: 'nextHand' })}
      >
        {t`Next hand`}
      </button>
    </div>
  );
}

function MatchButtons({ situation, extras, onOpen, onLeave, onStart }: Props): ReactElement {
  const { t } = useLingui();
  const { hasRematch, isRemote } = situation.traits;
  const isLast = !hasRematch && !isRemote;
  return (
    <div className="buttons">
      <button
        className={isLast ? 'primary' : 'quiet'}
        data-next={isLast ? '' : undefined}
        onClick={onLeave}
      >
        {t`Menu`}
      </button>
      <button className="quiet" onClick={() => onOpen('review')}>{t`Review`}</button>
      {extras.resultButtons}
      {hasRematch && (
        <button className="primary" data-next="" onClick={() => onStart(rematchOf(situation))}>
          {t`Rematch`}
        </button>
      )}
    </div>
  );
}

/** The sides that won the match, or the hand while the match goes on. */
function winnersOf({ result, hand: { outcome }, game }: Situation): readonly number[] {
  if (result) return result.kind === 'won' ? result.winners : [];
  return outcome && 'winner' in outcome ? [sideOf(game, outcome.winner)] : [];
}

/** The end of a hand, or of the match, in place of the player's tiles. */
export function Result(props: Props): ReactElement {
  const { situation, parts, extras, note, onStart, onLeave } = props;
  const { t } = useLingui();
  const { hand, result, game, mode, traits } = situation;
  const { call, gain = 0, why } = parts.ending ?? {};
  const winners = winnersOf(situation);
  const isOurs = winners.some(situation.isOurs);
  const isVictory = result?.kind === 'won' && (isOurs || traits.sharesDevice);
  const ending = hand.outcome && describeOutcome(situation, hand.outcome);
  const how = [result && ending && `${ending}.`, why].filter(Boolean).join(' ');
  const Buttons = result ? MatchButtons : HandButtons;
  return (
    <section className={isVictory ? 'result won' : 'result'} aria-label={t`Result`}>
      {isVictory && <Confetti />}
      <div className="result-body" tabIndex={0} role="group" aria-labelledby="result">
        <header>
          <span className="winners">
            {isVictory && <Trophy />}
            {seatsOf(game)
              .filter((seat) => winners.includes(sideOf(game, seat)))
              .map((seat) => (
                <Avatar key={seat} {...situation.faceOf(seat)} />
              ))}
          </span>
          <div>
            <h2 id="result">
              {call && <span className="call">{call}</span>}{' '}
              {result ? describeResult(situation, result) : ending}{' '}
              {isOurs && !result && gain > 0 && <span className="call">+{gain}</span>}
            </h2>
            {how && <p>{how}</p>}
          </div>
        </header>
        {extras.resultNote}
        <DailyResult projection={situation} />
        {result && traits.hasStreak && (
          <p className="aside">
            <Streak assisted={situation.assisted} />
          </p>
        )}
        {isVictory && !traits.isPublic && <Victory situation={situation} onStart={onStart} />}
        {/* Whoever lost wants to check the sums, and whoever won can ask. */}
        <details className="sums" open={!isOurs && !isVictory}>
          <summary>{t`The sums`}</summary>
          {parts.sums}
        </details>
        {note && <div className="result-note">{note}</div>}
      </div>
      {'position' in mode ? (
        <PracticeEnd position={mode.position} onStart={onStart} />
      ) : traits.isGuided ? (
        <LessonEnd situation={situation} onStart={onStart} onLeave={onLeave} />
      ) : (
        <Buttons {...props} />
      )}
    </section>
  );
}
