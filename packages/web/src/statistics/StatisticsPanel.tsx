import { LEVELS } from '@boneyard/ai-wasm';
import { TABLE_IDS } from '@boneyard/engine';
import { useSelector } from '@xstate/store-react';
import type { ReactElement } from 'react';
import { tableName } from '../menu/games.ts';
import { results, streaksOf, type Result } from '../storage/statistics.ts';
import { Graph } from '../ui/Graph.tsx';
import { Panel } from '../ui/Panel.tsx';
import { openPanel } from '../ui/panels.ts';
import { LEVEL_NAMES } from '../ui/words.ts';
import { DataTools } from './DataTools.tsx';

interface Props {
  readonly all: readonly Result[];
}

const GRAPHED = 50;

function tally(some: readonly Result[]): string {
  return some.length === 0
    ? '–'
    : `${some.filter((result) => result.won).length} of ${some.length}`;
}

function ByTable({ all }: Props): ReactElement {
  return (
    <table>
      <thead>
        <tr>
          <th scope="col">Wins</th>
          {LEVELS.map((level) => (
            <th key={level} scope="col">
              {LEVEL_NAMES[level]}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {TABLE_IDS.filter((table) => all.some((result) => result.table === table)).map((table) => (
          <tr key={table}>
            <th scope="row">{tableName(table)}</th>
            {LEVELS.map((level) => (
              <td key={level}>
                {tally(all.filter((result) => result.table === table && result.level === level))}
              </td>
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  );
}

function Accuracy({ all }: Props): ReactElement {
  const marks = all.flatMap(({ accuracy }) => accuracy ?? []).slice(-GRAPHED);
  if (marks.length === 0)
    return <p className="aside">It shows here once the coach has graded a match.</p>;
  return (
    <Graph
      label={`Accuracy, oldest first: ${marks.map(Math.round).join(', ')}`}
      points={marks.map((mark) => ({ value: mark / 100, mark: 'dot' }))}
    />
  );
}

function PastMatches({ all }: Props): ReactElement {
  const days = new Intl.DateTimeFormat(undefined, { day: 'numeric', month: 'short' });
  // An imported time can be valid ISO 8601 in a form that the browser cannot read.
  const dayOf = (time: string): string =>
    Date.parse(time) ? days.format(new Date(time)) : time.slice(0, 10);
  return (
    <div className="list long">
      {all.toReversed().map(
        ({ id, record, won, scores, table, level, endedAt, assisted, daily }) =>
          record && (
            <button key={id} onClick={() => openPanel({ name: 'review', record })}>
              <span>
                <b>
                  {won ? 'Won' : 'Lost'} {scores.join('–')}
                </b>
                <br />
                {daily ? 'Daily deal' : tableName(table)} · {LEVEL_NAMES[level]}
                {assisted && ' · assisted'}
              </span>
              <small>{dayOf(endedAt)}</small>
            </button>
          ),
      )}
    </div>
  );
}

export function StatisticsPanel(): ReactElement {
  const all = useSelector(results, (stored) => stored);
  const { current, best } = streaksOf(all);
  return (
    <Panel title="Statistics">
      <dl className="figures">
        <div>
          <dt>Win streak</dt>
          <dd>{current}</dd>
        </div>
        <div>
          <dt>Best streak</dt>
          <dd>{best}</dd>
        </div>
        <div>
          <dt>Matches</dt>
          <dd>{all.length}</dd>
        </div>
      </dl>
      {all.length > 0 && <ByTable all={all} />}
      <h3>Accuracy over time</h3>
      <Accuracy all={all} />
      <DataTools />
      {all.length > 0 && <h3>Past matches</h3>}
      <PastMatches all={all} />
    </Panel>
  );
}
