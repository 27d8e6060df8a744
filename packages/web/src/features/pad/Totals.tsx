import { targetOf, type PadScore } from '@boneyard/engine';
import { useLingui } from '@lingui/react/macro';
import { Trophy } from 'lucide-react';
import type { CSSProperties, ReactElement } from 'react';
import { nameOfSide, type Pad } from './pads.ts';
import './Totals.css';

interface Props {
  readonly pad: Pad;
  readonly score: PadScore;
  /** The side whose keypad is open. */
  readonly chosen?: number;
  readonly mayTap: (side: number) => boolean;
  readonly onTap: (side: number) => void;
}

/** Each side's total, as large as the screen allows. */
export function Totals({ pad, score, chosen, mayTap, onTap }: Props): ReactElement {
  const { t } = useLingui();
  const { scores, awaited, hand } = score;
  const shareOf = (side: number): number =>
    (awaited
      ? hand - Number(awaited.includes(side) && score.winners.length === 0)
      : scores[side]!) / targetOf(pad);
  const digits = Math.max(String(Math.max(...score.scores)).length, 2);
  return (
    <div
      className="totals"
      data-sides={pad.names.length}
      style={{ '--digits': digits } as CSSProperties}
    >
      {score.scores.map((total, side) => (
        <button
          key={side}
          className={score.winners.includes(side) ? 'winner' : undefined}
          data-side={side}
          aria-pressed={side === chosen}
          aria-disabled={!mayTap(side)}
          onClick={() => mayTap(side) && onTap(side)}
        >
          <span className="total-name">
            {score.winners.includes(side) && <Trophy role="img" aria-label={t`Winner`} />}
            <bdi>{nameOfSide(pad, side)}</bdi>
          </span>
          <b key={total} data-total={side}>
            {total}
          </b>
          <span className="progress" style={{ '--share': shareOf(side) } as CSSProperties} />
        </button>
      ))}
    </div>
  );
}
