import { isSlip } from '@boneyard/ai-wasm';
import { viewOf } from '@boneyard/engine';
import { useLingui } from '@lingui/react/macro';
import { ChevronLeft, ChevronRight, ChevronsRight } from 'lucide-react';
import { useMemo, useState, type ReactElement } from 'react';
import { PlayStudy } from '../../board/grades/PlayStudy.tsx';
import { playName } from '../../i18n/coach.ts';
import { seatName } from '../../i18n/names.ts';
import { Switch } from '../../ui/Switch.tsx';
import { ChanceGraph } from './ChanceGraph.tsx';
import { positionBefore, type Reviewed } from './reviewed.ts';
import './Stepper.css';

interface Props {
  readonly reviewed: Reviewed;
  /** Into the review's plays. */
  readonly index: number;
}

export function Step({ reviewed, index }: Props): ReactElement {
  const { t } = useLingui();
  const { review, players, viewer, match, seat } = reviewed;
  const [areAllUp, setAllUp] = useState(false);
  const play = review.plays[index]!;
  const before = useMemo(() => positionBefore(match, play), [match, play]);
  const view = useMemo(() => viewOf(before), [before]);
  const faceUp = before.held.map((tiles, each) => (areAllUp || each === seat ? tiles : undefined));
  const { hand } = play;
  const name = seatName(match.table, players, play.seat, viewer);
  const played = playName(play.played, view);
  return (
    <>
      <h3 aria-live="polite">{t`Hand ${hand} · ${name}: ${played}`}</h3>
      <PlayStudy view={view} play={play} players={players} viewer={viewer} faceUp={faceUp}>
        <Switch label={t`All hands face up`} on={areAllUp} onChange={setAllUp} />
        <ChanceGraph reviewed={reviewed} at={play} />
      </PlayStudy>
    </>
  );
}

export function Stepper({
  reviewed: { review, seat },
  index,
  onIndex,
}: Props & { readonly onIndex: (index: number) => void }): ReactElement {
  const { t } = useLingui();
  const { plays } = review;
  const nextSlip = plays.findIndex((play, at) => at > index && play.seat === seat && isSlip(play));
  const button = (label: string, to: number, icon: ReactElement): ReactElement => (
    <button
      className="icon"
      aria-label={label}
      title={label}
      aria-disabled={!plays[to]}
      onClick={() => plays[to] && onIndex(to)}
    >
      {icon}
    </button>
  );
  return (
    <div className="review-stepper">
      {button(t`Previous`, index - 1, <ChevronLeft />)}
      <input
        type="range"
        aria-label={t`Position in the match`}
        min={0}
        max={plays.length - 1}
        value={index}
        onChange={({ target }) => onIndex(target.valueAsNumber)}
      />
      {button(t`Next`, index + 1, <ChevronRight />)}
      {button(t`Next mistake`, nextSlip, <ChevronsRight />)}
    </div>
  );
}
