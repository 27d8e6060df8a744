import { sidesOf } from '@boneyard/engine';
import { useLingui } from '@lingui/react/macro';
import type { ReactElement } from 'react';
import { formatSigned } from '../../../i18n/formats.ts';
import './Ledger.css';
import { ledgerOf } from './ledger-lines.ts';
import type { LineProps } from './situation.ts';

/** The hand's sum, with a column for each side that it touched. */
export function Ledger({ situation }: LineProps): ReactElement | undefined {
  const { t } = useLingui();
  const { game, hand } = situation;
  const { number, startScores, scores } = hand;
  const lines = ledgerOf(situation);
  const sides = sidesOf(game).filter((side) => lines.some(({ amounts }) => amounts.has(side)));
  if (sides.length === 0) return undefined;
  const cells = (of: readonly number[]): ReactElement[] =>
    sides.map((side) => <td key={side}>{of[side]}</td>);
  return (
    <table className="ledger">
      <thead>
        <tr>
          <th scope="col">{t`Hand ${number}`}</th>
          {sides.map((side) => (
            <th key={side} scope="col">
              <bdi>{situation.sideName(side)}</bdi>
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {sides.some((side) => startScores[side]! > 0) && (
          <tr>
            <th scope="row">{t`Before this hand`}</th>
            {cells(startScores)}
          </tr>
        )}
        {lines.map(({ label, detail, isLost, amounts }, index) => (
          <tr key={index}>
            <th scope="row">
              {label} {detail && <small>{detail}</small>}
            </th>
            {sides.map((side) => {
              const amount = amounts.has(side) && formatSigned(amounts.get(side)!);
              return <td key={side}>{isLost ? <s>{amount}</s> : amount}</td>;
            })}
          </tr>
        ))}
      </tbody>
      <tfoot>
        <tr>
          <th scope="row">{t`Total`}</th>
          {cells(scores)}
        </tr>
      </tfoot>
    </table>
  );
}
