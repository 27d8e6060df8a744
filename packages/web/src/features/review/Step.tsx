import { isSlip } from '@boneyard/ai-wasm';
import { formatPositionLink, viewOf } from '@boneyard/engine';
import { useLingui } from '@lingui/react/macro';
import { ChevronsRight } from 'lucide-react';
import { useMemo, useState, type ReactElement } from 'react';
import { PlayStudy } from '../../board/grades/PlayStudy.tsx';
import { playName } from '../../i18n/coach.ts';
import { seatName } from '../../i18n/names.ts';
import type { MatchRequest } from '../../match/connections/local.ts';
import { practiceFrom } from '../../match/practice.ts';
import { StepButton, Stepper } from '../../ui/Stepper.tsx';
import { Switch } from '../../ui/Switch.tsx';
import { ChanceGraph } from './ChanceGraph.tsx';
import { positionBefore, type GradedPlay, type Reviewed } from './reviewed.ts';

interface Props {
  readonly reviewed: Reviewed;
  /** Into the review's plays. */
  readonly index: number;
}

export function Step({
  reviewed,
  index,
  onStart,
}: Props & { readonly onStart?: (request: MatchRequest) => void }): ReactElement {
  const { t } = useLingui();
  const { review, players, viewer, match, seat } = reviewed;
  const [areAllUp, setAllUp] = useState(false);
  const [isDealtAgain, setDealtAgain] = useState(false);
  const play = review.plays[index]!;
  const before = useMemo(() => positionBefore(match, play), [match, play]);
  const view = useMemo(() => viewOf(before), [before]);
  const faceUp = before.held.map((tiles, each) => (areAllUp || each === seat ? tiles : undefined));
  const { hand } = play;
  const name = seatName(players, play.seat, viewer);
  const played = playName(play.played, view);
  return (
    <>
      <h3 aria-live="polite">{t`Hand ${hand} · ${name}: ${played}`}</h3>
      <PlayStudy view={view} play={play} players={players} viewer={viewer} faceUp={faceUp}>
        <div className="buttons">
          <a className="button quiet" href={formatPositionLink('', view)}>{t`Study`}</a>
          {onStart && (
            <button
              className="primary"
              onClick={() => onStart(practiceFrom(view, isDealtAgain ? undefined : before))}
            >
              {t`Play from here`}
            </button>
          )}
        </div>
        {onStart && (
          <Switch
            label={t`Deal the hidden tiles again`}
            on={isDealtAgain}
            onChange={setDealtAgain}
          />
        )}
        <Switch label={t`All hands face up`} on={areAllUp} onChange={setAllUp} />
        <ChanceGraph reviewed={reviewed} at={play} />
      </PlayStudy>
    </>
  );
}

interface StepsProps extends Pick<Props, 'index'> {
  readonly plays: readonly GradedPlay[];
  readonly seat: number;
  readonly onIndex: (index: number) => void;
}

export function Steps({ plays, seat, index, onIndex }: StepsProps): ReactElement {
  const { t } = useLingui();
  const nextSlip = plays.findIndex((play, at) => at > index && play.seat === seat && isSlip(play));
  return (
    <Stepper
      label={t`Position in the match`}
      index={index}
      last={plays.length - 1}
      onIndex={onIndex}
    >
      <StepButton
        label={t`Next mistake`}
        onClick={nextSlip < 0 ? undefined : () => onIndex(nextSlip)}
      >
        <ChevronsRight />
      </StepButton>
    </Stepper>
  );
}
