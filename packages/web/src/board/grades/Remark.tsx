import { isSlip, type Grade, type Occasion } from '@boneyard/ai-wasm';
import type { View } from '@boneyard/engine';
import { t } from '@lingui/core/macro';
import type { PropsWithChildren, ReactElement } from 'react';
import { lossText, remarkText } from '../../i18n/coach.ts';
import { GradeMark } from './GradeMark.tsx';
import './Remark.css';
import { TileText } from './TileText.tsx';

interface SentenceProps extends Occasion {
  readonly grade: Grade;
  readonly view: View;
}

export function Sentence({ grade, view, ...occasion }: SentenceProps): ReactElement {
  return <TileText text={remarkText(grade, view, occasion)} />;
}

/** A play's grade and its cost, before the sentence on it. */
export function Remark({
  grade,
  children,
}: PropsWithChildren<{ readonly grade: Grade }>): ReactElement {
  const cost = lossText(grade);
  return (
    <p className="remark" role="status">
      <GradeMark grade={grade} />
      {isSlip(grade) && <small>{t`Cost: ${cost}`}</small>}
      {children}
    </p>
  );
}

/** The caption of a picture of the action `shown`, which is called `name`. */
export function captionOf(grade: Grade, shown: string, name: string): string {
  if (shown === grade.played) return t`Played: ${name}`;
  if (shown !== grade.best) return name;
  return grade.grade === 'best' || grade.withinNoise ? t`Hard’s play: ${name}` : t`Better: ${name}`;
}
