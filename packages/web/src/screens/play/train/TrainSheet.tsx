import { engineOf } from '@boneyard/engine/train';
import { useLingui } from '@lingui/react/macro';
import type { ReactElement } from 'react';
import { Avatar } from '../../../board/Avatar.tsx';
import { TurnSummary } from '../TurnSummary.tsx';
import type { TrainProps } from './situation.ts';

/** A row for each engine of the match. Those still to come are empty. */
export function TrainSheet({ situation }: TrainProps): ReactElement {
  const { t } = useLingui();
  const { game, record, hand, target } = situation;
  const totals = [hand.scores.map(() => 0), ...record.hands.map(({ scores }) => scores)];
  return (
    <section>
      <h2>{t`Score sheet`}</h2>
      <table className="train-sheet">
        <thead>
          <tr>
            <th scope="col">{t`Engine`}</th>
            {hand.scores.map((_, seat) => (
              <th key={seat} scope="col" title={situation.seatName(seat)}>
                <Avatar {...situation.faceOf(seat)} />
                <bdi className={game.seats > 4 ? 'unseen' : undefined}>
                  {situation.seatName(seat)}
                </bdi>
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {Array.from({ length: target }, (_, index) => (
            <tr key={index} aria-current={index + 1 === hand.number}>
              <th scope="row">{engineOf(game, index + 1)}</th>
              {hand.scores.map((_score, seat) => (
                <td key={seat}>
                  {totals[index + 1] && totals[index + 1]![seat]! - totals[index]![seat]!}
                </td>
              ))}
            </tr>
          ))}
        </tbody>
        <tfoot>
          <tr>
            <th scope="row">{t`Total`}</th>
            {hand.scores.map((score, seat) => (
              <td key={seat}>{score}</td>
            ))}
          </tr>
        </tfoot>
      </table>
    </section>
  );
}

/** Each turn of the hand, as a row. */
export function TrainHistory({ situation }: TrainProps): ReactElement {
  const { t } = useLingui();
  return (
    <section>
      <h2>{t`This hand so far`}</h2>
      {situation.turns.length === 0 && <p className="aside">{t`Nothing has been played yet.`}</p>}
      <ol className="train-history">
        {situation.turns.map((turn, index) => (
          <li key={index}>
            <bdi>{situation.seatName(turn.seat)}</bdi>
            <TurnSummary situation={situation} turn={turn} />
          </li>
        ))}
      </ol>
    </section>
  );
}
