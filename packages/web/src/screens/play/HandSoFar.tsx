import { useLingui } from '@lingui/react/macro';
import type { ReactElement } from 'react';
import { Avatar } from '../../board/Avatar.tsx';
import { type SeatTurn } from '../../board/seat-turns.ts';
import './ScoresPanel.css';
import type { SituationProps } from './situation.ts';
import { TurnSummary } from './TurnSummary.tsx';

/** Who played what and who passed on which numbers: a column for each seat, the opener's first. */
export function HandSoFar({ situation }: SituationProps): ReactElement {
  const { t } = useLingui();
  const { hand, seats } = situation;
  const { number } = hand;
  const order = seats.map((_, turns) => (hand.opener + turns) % seats.length);
  const rounds: SeatTurn[][] = [];
  for (const turn of situation.turns) {
    const last = rounds.at(-1)?.at(-1);
    if (!last || order.indexOf(turn.seat) <= order.indexOf(last.seat)) rounds.push([]);
    rounds.at(-1)!.push(turn);
  }
  return (
    <section>
      <h2>{hand.outcome || situation.result ? t`Hand ${number}` : t`This hand so far`}</h2>
      {rounds.length === 0 ? (
        <p className="aside">{t`Nothing has been played yet.`}</p>
      ) : (
        <table className="hand-so-far">
          <thead>
            <tr>
              {order.map((seat) => (
                <th key={seat} scope="col">
                  <Avatar {...situation.faceOf(seat)} />
                  <bdi>{situation.seatName(seat)}</bdi>
                </th>
              ))}
            </tr>
          </thead>
          <tbody>
            {rounds.map((round, index) => (
              <tr key={index}>
                {order.map((seat) => {
                  const turn = round.find((each) => each.seat === seat);
                  return (
                    <td key={seat}>{turn && <TurnSummary situation={situation} turn={turn} />}</td>
                  );
                })}
              </tr>
            ))}
          </tbody>
        </table>
      )}
    </section>
  );
}
