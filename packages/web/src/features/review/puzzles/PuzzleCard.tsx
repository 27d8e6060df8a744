import { isSlip } from '@boneyard/ai-wasm';
import { formatPositionLink, tableOf } from '@boneyard/engine';
import { Trans, useLingui } from '@lingui/react/macro';
import { useEffect, useEffectEvent, useState, type ReactElement } from 'react';
import { GradeMark } from '../../../board/grades/GradeMark.tsx';
import { Options } from '../../../board/grades/Options.tsx';
import { Position } from '../../../board/grades/Position.tsx';
import { Sentence } from '../../../board/grades/Remark.tsx';
import { PlayPicker } from '../../../board/PlayPicker.tsx';
import { playName } from '../../../i18n/coach.ts';
import { playersOf } from '../../../i18n/places.ts';
import { tableName } from '../../../i18n/tables.ts';
import { useTask } from '../../../services/worker/index.ts';
import { Waiting } from '../../../ui/Waiting.tsx';
import './PuzzleCard.css';
import type { Puzzle } from './puzzle.ts';

interface Props {
  readonly puzzle: Puzzle;
  readonly title: string;
  readonly nextLabel: string;
  /** Whether it replaces another, whose button had the focus. */
  readonly takesFocus: boolean;
  /** Called once, for the first try or for giving up. */
  readonly onAnswer: (wasRight: boolean) => void;
  readonly onNext: () => void;
}

const focus = (element: HTMLElement | null): void => element?.focus();

/** Any play graded Best or Good solves it. What was played in the match is told only afterwards. */
export function PuzzleCard({
  puzzle,
  title,
  nextLabel,
  takesFocus,
  onAnswer,
  onNext,
}: Props): ReactElement {
  const { t } = useLingui();
  const { view, played } = puzzle;
  // Those that come with the game are from nobody's match.
  const isOwn = puzzle.players.length > 0;
  const players = isOwn ? puzzle.players : playersOf(view);
  const [tried, setTried] = useState<readonly string[]>([]);
  const [isRevealed, setRevealed] = useState(false);
  const [picked, setPicked] = useState<string>();
  const original = useTask('grade', { view, played });
  const latest = tried.at(-1);
  const attempt = useTask('grade', latest === undefined ? undefined : { view, played: latest });
  const isSolved = attempt.data !== undefined && !isSlip(attempt.data);
  const isOver = (isSolved || isRevealed) && original.data;

  const firstAnswer =
    tried.length === 0
      ? isRevealed
        ? false
        : undefined
      : tried.length === 1 && attempt.data
        ? isSolved
        : undefined;
  const report = useEffectEvent(onAnswer);
  useEffect(() => {
    if (firstAnswer !== undefined) report(firstAnswer);
  }, [firstAnswer]);

  const shown = picked ?? (isRevealed && !isSolved ? original.data?.best : latest);
  const [answer, mistake] = [shown && playName(shown, view), playName(played, view)];
  const best = original.data && playName(original.data.best, view);
  const failure = [original, attempt].find(({ failed }) => failed);
  return (
    <div className="columns puzzle">
      <section>
        <h2 tabIndex={-1} ref={takesFocus ? focus : undefined}>
          {title} <small>{tableName(tableOf(view))}</small>
        </h2>
        <Position
          view={view}
          players={players}
          viewer={view.seat}
          shown={shown}
          caption={isOver ? answer : undefined}
        >
          {!isOver && (
            <PlayPicker
              view={view}
              onAction={(action) =>
                (latest === undefined || attempt.data) && setTried([...tried, action])
              }
            >
              <p role="status">
                {attempt.data ? (
                  <>
                    {answer} <GradeMark grade={attempt.data} />{' '}
                    <Trans>There is better. Have another go.</Trans>
                  </>
                ) : (
                  <Trans>Lay the best tile.</Trans>
                )}
              </p>
            </PlayPicker>
          )}
        </Position>
      </section>
      <section>
        <div role="status">
          {isOver && (
            <p className="remark">
              <b className={isSolved ? 'grade-best' : undefined}>
                {isSolved ? t`Solved` : t`The answer: ${best}`}
              </b>
              <small>{isOwn ? t`In the match: ${mistake}` : t`Tempting: ${mistake}`}</small>
              <Sentence grade={isOver} view={view} found={latest} />
            </p>
          )}
        </div>
        {failure && <Waiting label={t`Reviewing`} {...failure} />}
        <button
          ref={isOver ? focus : undefined}
          className={isOver ? 'primary' : 'quiet'}
          onClick={isOver ? onNext : () => setRevealed(true)}
        >
          {isOver ? nextLabel : t`Show the answer`}
        </button>
        {isOver && <a className="button quiet" href={formatPositionLink('', view)}>{t`Study`}</a>}
        {isOver && (
          <Options
            view={view}
            analysis={isOver.analysis}
            grades={[isOver]}
            shown={shown}
            onShow={setPicked}
          />
        )}
      </section>
    </div>
  );
}
