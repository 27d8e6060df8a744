import { knowledgeOf, seatsOf, type View } from '@boneyard/engine';
import { plural } from '@lingui/core/macro';
import { useLingui } from '@lingui/react/macro';
import { Check, X } from 'lucide-react';
import type { CSSProperties, ReactElement } from 'react';
import { formatPercent } from '../../i18n/formats.ts';
import { cluesTo } from './clues.ts';
import './Holds.css';

/** The chance that a seat holds a number, or whether it does where that is proved. */
export type Holding = number | boolean;

const sizeText = (size: number): string => plural(size, { one: '# tile', other: '# tiles' });

function Cell({ pip, holding }: { readonly pip: number; readonly holding: Holding }): ReactElement {
  const { t } = useLingui();
  if (typeof holding === 'boolean') {
    return (
      <li className={holding ? 'proved has' : 'proved lacks'}>
        <b>{pip}</b>{' '}
        {holding ? (
          <Check role="img" aria-label={t`holds one for certain`} />
        ) : (
          <X role="img" aria-label={t`cannot hold one`} />
        )}
      </li>
    );
  }
  // An estimate never reads as a certainty.
  const chance = Math.min(Math.max(holding, 0.01), 0.99);
  return (
    <li style={{ '--chance': chance } as CSSProperties}>
      <b>{pip}</b> <span>{formatPercent(chance).replace(/\s/, '')}</span>
    </li>
  );
}

interface Props {
  readonly view: View;
  /** By seat, then by number. */
  readonly holdings: readonly (readonly Holding[])[];
  readonly nameOf: (seat: number) => string;
}

/** For each other seat and each number, a glass that is as full as the chance that it holds one. */
export function Holds({ view, holdings, nameOf }: Props): ReactElement {
  const { t } = useLingui();
  const known = knowledgeOf(view);
  const others = seatsOf(known.table)
    .map((turns) => (view.seat + turns) % known.table.seats)
    .slice(1);
  return (
    <div className="holds">
      {others.map((seat) => (
        <div key={seat} data-holds={seat}>
          <p>
            <bdi>{nameOf(seat)}</bdi>{' '}
            <small>
              {sizeText(known.sizes[seat]!)} · {cluesTo(known, seat)}
            </small>
          </p>
          <ul>
            {holdings[seat]!.map((holding, pip) => (
              <Cell key={pip} pip={pip} holding={holding} />
            ))}
          </ul>
        </div>
      ))}
      <p className="aside">
        {t`Each is the chance of holding at least one of that number, as Hard reads the play. A tick or a cross is proved.`}
      </p>
    </div>
  );
}
