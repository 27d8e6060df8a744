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
import { describeOutcome, describeResult, explainLock } from './outcomes.ts';
import type { ExitProps, PanelName } from './exits.ts';
import type { PlayExtras } from './extras.ts';
import { DrawOdds } from './Remarks.tsx';
import './Result.css';
import { Ledger, Reveal } from './Settlement.tsx';
import type { Situation, SituationProps } from './situation.ts';
import { Confetti, Victory } from './Victory.tsx';

interface Props extends SituationProps, ExitProps {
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
      <button className="primary" data-next="" aria-keyshortcuts="N" onClick={() => send({ type: 'nextHand' })}>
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

/** The side that won the match, or the hand while the match goes on. */
function winnerOf({ result, hand: { outcome }, game }: Situation): number | undefined {
  if (result) return result.kind === 'won' ? result.side : undefined;
  return outcome && 'winner' in outcome ? sideOf(game, outcome.winner) : undefined;
}

/** The end of a hand, or of the match, in place of the player's tiles. */
export function Result(props: Props): ReactElement {
  const { situation, extras, note, onStart, onLeave } = props;
  const { t } = useLingui();
  const { hand, result, game, target, traits } = situation;
  const winner = winnerOf(situation);
  const isOurs = winner !== undefined && situation.isOurs(winner);
  const isVictory = result?.kind === 'won' && (isOurs || traits.sharesDevice);
  const isSixLove = result?.kind === 'won' && game.rules.finish === 'love' && target === 6;
  const ending = hand.outcome && describeOutcome(situation, hand.outcome);
  const how = [result && ending && `${ending}.`, explainLock(situation)].filter(Boolean).join(' ');
  const gain = isOurs && !result ? hand.scores[winner]! - hand.startScores[winner]! : 0;
  const Buttons = result ? MatchButtons : HandButtons;
  return (
    <section className={isVictory ? 'result won' : 'result'} aria-label={t`Result`}>
      {isVictory && <Confetti />}
      <div className="result-body" tabIndex={0} role="group" aria-labelledby="result">
        <header>
          <span className="winners">
            {isVictory && <Trophy />}
            {seatsOf(game)
              .filter((seat) => sideOf(game, seat) === winner)
              .map((seat) => (
                <Avatar key={seat} {...situation.faceOf(seat)} />
              ))}
          </span>
          <div>
            <h2 id="result">
              {isSixLove && <span className="call">{t`Six love!`}</span>}{' '}
              {result ? describeResult(situation, result) : ending}{' '}
              {gain > 0 && <span className="call">+{gain}</span>}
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
          <Reveal situation={situation} />
          <Ledger situation={situation} />
          <DrawOdds situation={situation} />
        </details>
        {note && <div className="result-note">{note}</div>}
      </div>
      {traits.isPractice ? (
        <LessonEnd situation={situation} onStart={onStart} onLeave={onLeave} />
      ) : (
        <Buttons {...props} />
      )}
    </section>
  );
}
