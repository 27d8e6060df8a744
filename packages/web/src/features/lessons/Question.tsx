import { Trans, useLingui } from '@lingui/react/macro';
import type { ReactElement } from 'react';
import { TileFace } from '../../board/TileFace.tsx';
import type { Quiz } from './card.ts';
import { unbroken } from './unbroken.ts';

interface Props {
  readonly quiz: Quiz;
  /** The answers given so far, by their place. */
  readonly tried: readonly number[];
  readonly onAnswer: (place: number) => void;
  readonly onNext: () => void;
}

function focus(button: HTMLButtonElement | null): void {
  button?.focus();
}

/** A question and its answers. A wrong one says why, and may be followed by another. */
export function Question({ quiz, tried, onAnswer, onNext }: Props): ReactElement {
  const { t } = useLingui();
  const given = quiz.answers[tried.at(-1) ?? -1];
  return (
    <div className="question">
      <output>
        {given?.isRight ? (
          <>
            <b className="right">{t`Right.`}</b> {quiz.explanation}
          </>
        ) : (
          <>
            <b>{unbroken(quiz.question)}</b>{' '}
            {given && (
              <span className="wrong">{given.objection ?? t`Not quite. Try another.`}</span>
            )}
          </>
        )}
      </output>
      {given?.isRight ? (
        <button className="primary" ref={focus} onClick={onNext}>
          <Trans>Next</Trans>
        </button>
      ) : (
        <div className="answers">
          {quiz.answers.map(({ label, tile }, place) => (
            <button
              key={label}
              className={tile ? 'tile-answer' : 'quiet'}
              aria-label={tile}
              aria-disabled={tried.includes(place)}
              onClick={() => onAnswer(place)}
            >
              {tile ? <TileFace tile={tile} upright /> : label}
            </button>
          ))}
        </div>
      )}
    </div>
  );
}
