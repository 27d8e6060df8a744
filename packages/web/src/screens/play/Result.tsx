import { useLingui } from '@lingui/react/macro';
import type { ReactElement, ReactNode } from 'react';
import { DailyResult } from '../../features/daily/DailyResult.tsx';
import { SealCard } from '../../features/fairness/SealCard.tsx';
import { Streak } from '../../features/statistics/Streak.tsx';
import { rematchOf } from '../../match/connections/local.ts';
import { MatchContext } from '../../match/context.ts';
import { describeOutcome, describeResult, explainLock } from './outcomes.ts';
import type { ExitProps, PanelName } from './exits.ts';
import type { PlayExtras } from './extras.ts';
import { DrawOdds } from './Remarks.tsx';
import './Result.css';
import { Ledger, Reveal } from './Settlement.tsx';
import type { SituationProps } from './situation.ts';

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
      <button className="primary" data-next="" onClick={() => send({ type: 'nextHand' })}>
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

/** The end of a hand, or of the match, in place of the player's tiles. */
export function Result(props: Props): ReactElement {
  const { situation, extras, note, onLeave } = props;
  const { t } = useLingui();
  const { hand, result, game, target, traits } = situation;
  const ending = hand.outcome && describeOutcome(situation, hand.outcome);
  const isWon =
    result?.kind === 'won' && (situation.viewer === undefined || situation.isOurs(result.side));
  const isSixLove = result?.kind === 'won' && game.rules.finish === 'love' && target === 6;
  const Buttons = result ? MatchButtons : HandButtons;
  const how = [result && ending && `${ending}.`, explainLock(situation)].filter(Boolean).join(' ');
  return (
    <section className={isWon ? 'result won' : 'result'} aria-label={t`Result`}>
      <div className="result-body" tabIndex={0} role="group" aria-labelledby="result">
        <header>
          <h2 id="result">
            {isSixLove && <span className="call">{t`Six love!`}</span>}{' '}
            {result ? describeResult(situation, result) : ending}
          </h2>
          {how && <p>{how}</p>}
        </header>
        {extras.resultNote}
        <DailyResult projection={situation} />
        <Reveal situation={situation} />
        <Ledger situation={situation} />
        <DrawOdds situation={situation} />
        {note && <div className="result-note">{note}</div>}
        {result && traits.hasStreak && (
          <p className="aside">
            <Streak assisted={situation.assisted} />
          </p>
        )}
      </div>
      {result && traits.hasRematch && <SealCard isNext />}
      {traits.isPractice ? (
        <button className="primary" data-next="" onClick={onLeave}>{t`Finish lesson`}</button>
      ) : (
        <Buttons {...props} />
      )}
    </section>
  );
}
