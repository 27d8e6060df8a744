import type { Analysis } from '@boneyard/ai-wasm';
import type { ReactElement } from 'react';
import { signed } from '../ui/words.ts';

interface Props {
  readonly analysis: Analysis;
  readonly played: string;
}

export function Values({ analysis, played }: Props): ReactElement {
  return (
    <table>
      <thead>
        <tr>
          <th scope="col">Choice</th>
          <th scope="col">Points</th>
          <th scope="col">Wins</th>
        </tr>
      </thead>
      <tbody>
        {analysis.plays.map(({ action, points, pointsError, chance }) => (
          <tr key={action} aria-current={action === played}>
            <th scope="row">
              {action}{' '}
              <small>
                {[action === analysis.best && 'best', action === played && 'chosen']
                  .filter(Boolean)
                  .join(', ')}
              </small>
            </th>
            <td>
              {signed(points, 1)}{' '}
              {pointsError > 0 && <small>± {(2 * pointsError).toFixed(1)}</small>}
            </td>
            <td>{(100 * chance).toFixed(1)}%</td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}
