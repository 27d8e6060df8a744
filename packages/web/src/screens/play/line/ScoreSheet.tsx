import { replayRecord, sidesOf, type Outcome } from '@boneyard/engine';
import { useLingui } from '@lingui/react/macro';
import { useMemo, type ReactElement } from 'react';
import { formatSigned } from '../../../i18n/formats.ts';
import { eventName } from '../../../i18n/tables.ts';
import type { LineProps } from './situation.ts';

export function ScoreSheet({ situation }: LineProps): ReactElement {
  const { t } = useLingui();
  const { game, hand, record, result } = situation;
  const earlier = useMemo(
    () => replayRecord({ ...record, hands: record.hands.slice(0, hand.number - 1) }).match.hands,
    [record, hand.number],
  );
  const endings: Record<Outcome['kind'], string> = {
    domino: t`domino`,
    lock: t`lock`,
    tie: t`lock, no winner`,
    target: t`target reached`,
  };
  const rows = [...earlier, hand].map(({ outcome, steps, scores, startScores }, index) => {
    const kinds = new Set(
      steps.flatMap(({ events }) =>
        events.filter(({ points }) => points !== 0).map(({ kind }) => kind),
      ),
    );
    const bonuses = [...kinds].filter((kind) => kind !== 'count' && kind !== 'award');
    const ending = outcome ? endings[outcome.kind] : result ? t`unfinished` : t`in play`;
    return (
      <tr key={index}>
        <th scope="row">
          {index + 1}{' '}
          <small>· {[ending, ...bonuses.map((kind) => eventName(kind, game))].join(' · ')}</small>
        </th>
        {scores.map((score, side) => (
          <td key={side}>
            {score !== startScores[side] && (
              <small>{formatSigned(score - startScores[side]!)}</small>
            )}{' '}
            <b>{score}</b>
          </td>
        ))}
      </tr>
    );
  });
  return (
    <section>
      <h2>{t`Score sheet`}</h2>
      <table className="score-sheet">
        <thead>
          <tr>
            <th scope="col">{t({ message: 'Hand', context: 'column' })}</th>
            {sidesOf(game).map((side) => (
              <th key={side} scope="col">
                <bdi>{situation.sideName(side)}</bdi>
              </th>
            ))}
          </tr>
        </thead>
        <tbody>{rows}</tbody>
      </table>
    </section>
  );
}
