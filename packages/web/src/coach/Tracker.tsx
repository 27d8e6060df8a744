import { bears, knowledgeOf, PIPS, viewOf, type Hand, type Player } from '@boneyard/engine';
import type { ReactElement } from 'react';
import { YOU } from '../machine/game.ts';

interface Props {
  readonly hand: Hand;
  readonly players: readonly Player[];
}

/** What the player could work out by counting: it is built from their view alone. */
export function Tracker({ hand, players }: Props): ReactElement {
  const { unseen, lacks } = knowledgeOf(viewOf(hand, YOU));
  const lacking = players.flatMap(({ name }, seat) =>
    seat !== YOU && lacks[seat]!.length > 0 ? [`${name} has no ${lacks[seat]!.join(', ')}`] : [],
  );
  return (
    <section className="tracker" aria-label="Tile tracker">
      <table>
        <tbody>
          <tr>
            <th scope="row">Number</th>
            {PIPS.map((pip) => (
              <th key={pip} scope="col">
                {pip}
              </th>
            ))}
          </tr>
          <tr>
            <th scope="row">Unseen</th>
            {PIPS.map((pip) => (
              <td key={pip}>{unseen.filter((tile) => bears(tile, pip)).length}</td>
            ))}
          </tr>
        </tbody>
      </table>
      <p>{lacking.join(' · ') || 'Nobody is known to lack a number.'}</p>
    </section>
  );
}
