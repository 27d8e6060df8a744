import type { GradeName } from '@boneyard/ai-wasm';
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
import { capitalised } from '../ui/words.ts';

const SHAPES: Record<GradeName, LucideIcon> = {
  best: Star,
  good: Check,
  inaccuracy: CircleHelp,
  mistake: TriangleAlert,
  blunder: OctagonX,
  forced: ArrowRight,
};

/** A grade by word, shape and colour. */
export function GradeMark({ grade }: { readonly grade: GradeName }): ReactElement {
  const Shape = SHAPES[grade];
  return (
    <b className={`grade ${grade}`} data-grade={grade}>
      <Shape />
      {capitalised(grade)}
    </b>
  );
}
