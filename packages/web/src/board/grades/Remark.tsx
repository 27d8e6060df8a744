import { isSlip, type Grade } from '@boneyard/ai-wasm';
import type { View } from '@boneyard/engine';
import { useLingui } from '@lingui/react/macro';
import type { ReactElement } from 'react';
import { lossText, remarkText } from '../../i18n/coach.ts';
import { GradeMark } from './GradeMark.tsx';
import './Remark.css';
import { TileText } from './TileText.tsx';

interface Props {
  readonly grade: Grade;
  readonly view: View;
}

export function Sentence({
  grade,
  view,
  found,
}: Props & { readonly found?: string }): ReactElement {
  return <TileText text={remarkText(grade, view, found)} />;
}

/** A play's grade, its cost and the reason. */
export function Remark({ grade, view }: Props): ReactElement {
  const { t } = useLingui();
  const cost = lossText(grade);
  return (
    <p className="remark">
      <GradeMark grade={grade} />
      {isSlip(grade) && <small>{t`Cost: ${cost}`}</small>}
      <Sentence grade={grade} view={view} />
    </p>
  );
}
