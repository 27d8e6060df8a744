import type { ReviewedPlay } from '@boneyard/ai-wasm';
import { useLingui } from '@lingui/react/macro';
import type { ReactElement } from 'react';
import { formatList, formatPercent } from '../../i18n/formats.ts';
import { Graph } from '../../ui/Graph.tsx';
import { chancePoints } from './chance-points.ts';
import type { Reviewed } from './reviewed.ts';

interface Props {
  readonly reviewed: Reviewed;
  readonly at?: ReviewedPlay;
}

export function ChanceGraph({ reviewed: { review, seat }, at }: Props): ReactElement {
  const { t } = useLingui();
  const points = chancePoints(review, seat);
  const cursor =
    at && points.findLastIndex(({ hand, action }) => hand === at.hand && action <= at.action);
  const chances = formatList(
    review.seats[seat]!.chances.map((chance) => formatPercent(chance)),
    'unit',
  );
  return (
    <Graph
      points={points}
      cursor={cursor}
      label={t`Chance of winning the match between hands: ${chances}`}
    />
  );
}
