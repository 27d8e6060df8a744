import type { ReactElement } from 'react';
import { formatPercent } from '../i18n/formats.ts';
import './Graph.css';

export interface GraphPoint {
  readonly value: number;
  /** The class of a mark on this point, which takes that class's `color`. */
  readonly mark?: string;
  /** The ends of the point's interval. */
  readonly low?: number;
  readonly high?: number;
}

interface Props {
  readonly label: string;
  readonly points: readonly GraphPoint[];
  readonly cursor?: number;
  /** The values at the bottom and the top: 0 and 1 unless given. */
  readonly range?: readonly [number, number];
  /** Writes a value on the axis: as a percentage unless given. */
  readonly format?: (value: number) => string;
}

/** The axis is HTML and the plot stretches, so that the text follows the reader's size. */
export function Graph({
  label,
  points,
  cursor,
  range = [0, 1],
  format = formatPercent,
}: Props): ReactElement {
  const [bottom, top] = range;
  const xOf = (index: number): number => (100 * index) / Math.max(points.length - 1, 1);
  const yOf = (value: number): number =>
    100 * Math.min(1, Math.max(0, (top - value) / (top - bottom || 1)));
  const trace = (pick: (point: GraphPoint) => number): string[] =>
    points.map((point, index) => `${xOf(index)},${yOf(pick(point))}`);
  const line = trace(({ value }) => value);
  const shaded = points.some(({ low }) => low !== undefined)
    ? [
        ...trace(({ high, value }) => high ?? value),
        ...trace(({ low, value }) => low ?? value).reverse(),
      ]
    : ['0,100', ...line, `${xOf(points.length - 1)},100`];
  return (
    <div className="graph" role="img" aria-label={label}>
      <div className="graph-axis">
        <span>{format(top)}</span>
        <span>{format((top + bottom) / 2)}</span>
        <span>{format(bottom)}</span>
      </div>
      <svg viewBox="0 0 100 100" preserveAspectRatio="none">
        <path className="graph-rules" d="M0 0H100M0 50H100M0 100H100" />
        <polygon points={shaded.join(' ')} />
        <polyline points={line.join(' ')} />
        {cursor !== undefined && <path className="graph-cursor" d={`M${xOf(cursor)} -4V104`} />}
        {points.map(
          ({ mark }, index) =>
            mark && (
              <path key={line[index]} className={`graph-mark ${mark}`} d={`M${line[index]}h0`} />
            ),
        )}
      </svg>
    </div>
  );
}
