import { describeLoss, type Account } from '@boneyard/ai-wasm';
import { seatsOf } from '@boneyard/engine';
import type { ReactElement } from 'react';
import { GradeMark } from '../coach/GradeMark.tsx';
import { signed } from '../ui/words.ts';
import { ChanceGraph } from './ChanceGraph.tsx';
import { worstPlays, type Study } from './study.ts';

/** Less than this many points either way is not worth a word. */
const SLIGHT = 5;

/** The answer to "was I unlucky, or did I play badly?" */
function answer({ deals, draws, own, others }: Account): string {
  const [luck, skill] = [deals + draws, others - own];
  const fortune =
    Math.abs(luck) < SLIGHT
      ? 'The luck was even'
      : `The tiles were ${luck > 0 ? 'kind' : 'unkind'}, by ${Math.abs(luck).toFixed(0)} points`;
  const play =
    Math.abs(skill) < SLIGHT
      ? 'the play was level'
      : `the play was ${Math.abs(skill).toFixed(0)} points ${skill > 0 ? 'better' : 'worse'} than the opposition’s`;
  return `${fortune}, and ${play}.`;
}

interface Props {
  readonly study: Study;
  readonly onShow: (index: number) => void;
}

export function Summary({ study, onShow }: Props): ReactElement {
  const { review, players, seat, match } = study;
  const { account } = review.seats[seat]!;
  const rows = [
    ['Luck of the deals', account.deals],
    ['Luck of the draws and hidden tiles', account.draws],
    ['Own side’s decisions', -account.own],
    ['Opponents’ decisions', account.others],
    ['Final margin', account.margin],
  ] as const;
  return (
    <div className="columns">
      <section>
        <h3>Accuracy</h3>
        <dl className="figures">
          {seatsOf(match.table).map((each) => (
            <div key={each}>
              <dt>{players[each]!.name}</dt>
              <dd>{review.seats[each]!.accuracy?.toFixed(0) ?? '–'}</dd>
            </div>
          ))}
        </dl>
        <h3>Chance of winning</h3>
        <ChanceGraph study={study} />
        <div className="list">
          {worstPlays(study, 3).map((play) => (
            <button
              key={`${play.hand} ${play.action}`}
              onClick={() => onShow(review.plays.indexOf(play))}
            >
              <GradeMark grade={play.grade} /> {play.played}, hand {play.hand}{' '}
              <small>{describeLoss(play)}</small>
            </button>
          ))}
        </div>
      </section>
      <section>
        <h3>Luck or skill?</h3>
        <p>{answer(account)}</p>
        <table>
          <tbody>
            {rows.map(([name, points]) => (
              <tr key={name}>
                <th scope="row">{name}</th>
                <td>
                  <b>{signed(points)}</b>
                </td>
              </tr>
            ))}
          </tbody>
        </table>
      </section>
    </div>
  );
}
