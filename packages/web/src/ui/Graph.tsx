import type { ReactElement } from 'react';

export interface GraphPoint {
  /** From 0 to 1. */
  readonly value: number;
  /** The class of a mark on this point. */
  readonly mark?: string;
}

interface Props {
  readonly label: string;
  readonly points: readonly GraphPoint[];
  readonly cursor?: number;
}

const WIDTH = 340;
const HEIGHT = 96;
const LEFT = 34;
const PAD = 8;

/** A line between 0% and 100%. */
export function Graph({ label, points, cursor }: Props): ReactElement {
  const xOf = (index: number): number =>
    LEFT + (index * (WIDTH - LEFT - PAD)) / Math.max(points.length - 1, 1);
  const yOf = (value: number): number => PAD + (1 - value) * (HEIGHT - 2 * PAD);
  const line = points.map(({ value }, index) => `${xOf(index)},${yOf(value)}`).join(' ');
  return (
    <svg className="graph" viewBox={`0 0 ${WIDTH} ${HEIGHT}`} role="img" aria-label={label}>
      {[0, 0.5, 1].map((value) => (
        <g key={value}>
          <path className="rule" d={`M${LEFT} ${yOf(value)}H${WIDTH - PAD}`} />
          <text x={LEFT - 5} y={yOf(value) + 3}>{`${100 * value}%`}</text>
        </g>
      ))}
      <polygon points={`${LEFT},${yOf(0)} ${line} ${xOf(points.length - 1)},${yOf(0)}`} />
      <polyline points={line} />
      {cursor !== undefined && <path className="cursor" d={`M${xOf(cursor)} 0V${HEIGHT}`} />}
      {points.map(
        ({ value, mark }, index) =>
          mark && (
            <circle key={xOf(index)} className={mark} cx={xOf(index)} cy={yOf(value)} r="4" />
          ),
      )}
    </svg>
  );
}
