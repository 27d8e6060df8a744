import { sidesOf } from '@boneyard/engine';
import type { ReactElement } from 'react';
import type { Game } from '../machine/game.ts';
import { Panel } from '../ui/Panel.tsx';
import { sideName } from '../ui/words.ts';

const ENDINGS = { domino: 'domino', lock: 'lock', tie: 'tied lock', target: 'target' };

export function ScoreSheet({ game }: { readonly game: Game }): ReactElement {
  const { table, hands, target } = game.match;
  const rows = hands.map((hand, index) => ({ hand, number: index + 1 }));
  return (
    <Panel title="Score sheet">
      <table>
        <caption>First to {target}</caption>
        <thead>
          <tr>
            <th scope="col">Hand</th>
            {sidesOf(table).map((side) => (
              <th key={side} scope="col">
                {sideName(table, game.players, side)}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {rows.map(({ hand, number }) => (
            <tr key={number}>
              <th scope="row">
                {number} <small>{hand.outcome ? ENDINGS[hand.outcome.kind] : 'unfinished'}</small>
              </th>
              {sidesOf(table).map((side) => {
                const gained = hand.scores[side]! - hand.startScores[side]!;
                return (
                  <td key={side}>
                    {gained > 0 && <small>+{gained} </small>}
                    <b>{hand.scores[side]}</b>
                  </td>
                );
              })}
            </tr>
          ))}
        </tbody>
      </table>
    </Panel>
  );
}
