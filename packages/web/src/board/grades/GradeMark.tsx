import type { Grade, GradeName } from '@boneyard/ai-wasm';
import {
  ArrowRight,
  Check,
  CircleHelp,
  OctagonX,
  Star,
  TriangleAlert,
  type LucideIcon,
} from 'lucide-react';
import type { ReactElement } from 'react';
import { gradeName } from '../../i18n/coach.ts';
import './GradeMark.css';

const SHAPES: Record<GradeName, LucideIcon> = {
  best: Star,
  good: Check,
  inaccuracy: CircleHelp,
  mistake: TriangleAlert,
  blunder: OctagonX,
  forced: ArrowRight,
};

/** A grade by word, shape and colour. */
export function GradeMark({
  grade,
}: {
  readonly grade: Pick<Grade, 'grade' | 'fact'>;
}): ReactElement {
  const Shape = SHAPES[grade.grade];
  return (
    <b className={`grade grade-${grade.grade}`} data-grade={grade.grade}>
      <Shape />
      {gradeName(grade)}
    </b>
  );
}
