import { useLingui } from '@lingui/react/macro';
import type { ReactElement } from 'react';
import { formatList, formatNumber } from '../../i18n/formats.ts';
import { isCounted, useResults } from '../../services/storage/index.ts';
import { Graph } from '../../ui/Graph.tsx';

const GRAPHED = 50;

export function Accuracy(): ReactElement {
  const { t } = useLingui();
  const marks = (useResults(GRAPHED) ?? [])
    .filter(isCounted)
    .flatMap(({ accuracy }) => accuracy ?? [])
    .reverse();
  const figures = formatList(
    marks.map((mark) => formatNumber(mark)),
    'unit',
  );
  return (
    <section>
      <h3>{t`Accuracy over time`}</h3>
      {marks.length === 0 ? (
        <p className="aside">{t`It shows here once the coach has graded a match.`}</p>
      ) : (
        <Graph
          label={t`Accuracy, oldest first: ${figures}`}
          points={marks.map((mark) => ({
            value: mark / 100,
            mark: marks.length <= 25 ? 'dot' : undefined,
          }))}
        />
      )}
    </section>
  );
}
