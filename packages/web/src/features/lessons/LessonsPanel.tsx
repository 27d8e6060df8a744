import { TABLES, type AnyTable, type Table } from '@boneyard/engine';
import { Trans, useLingui } from '@lingui/react/macro';
import { ChevronRight } from 'lucide-react';
import { startTransition, useState, type ReactElement } from 'react';
import { familyName, isListed, tableName } from '../../i18n/tables.ts';
import type { MatchRequest } from '../../match/connections/local.ts';
import { Panel } from '../../ui/Panel.tsx';
import { guidedHandsFor, guidedRequest } from './guide.ts';
import { GUIDED_HANDS } from './guided-hands.ts';
import { TableLesson } from './TableLesson.tsx';
import './LessonsPanel.css';

interface Props {
  /** The table and the target in force. */
  readonly table: AnyTable;
  readonly target: number;
  readonly onStart: (request: MatchRequest) => void;
  readonly onClose: () => void;
}

function Offer({
  title,
  text,
  onClick,
}: {
  readonly title: string;
  readonly text: string;
  readonly onClick: () => void;
}): ReactElement {
  return (
    <button className="offer" onClick={onClick}>
      <b>{title}</b> <small>{text}</small>
      <ChevronRight />
    </button>
  );
}

export function LessonsPanel({ table, target, onStart, onClose }: Props): ReactElement {
  const { t } = useLingui();
  const [taught, setTaught] = useState<{ table: Table; target: number }>();
  // Finding the examples takes a moment, which must not hold up the answer to the tap.
  const teach = (chosen: Table, to: number): void =>
    startTransition(() => setTaught({ table: chosen, target: to }));
  return (
    <Panel title={t`Learn in 60 seconds`} className="lessons" onClose={onClose}>
      <section>
        <h3>
          <Trans>New to dominoes?</Trans>
        </h3>
        {guidedHandsFor(table).map((id) => {
          const name = tableName({ id: GUIDED_HANDS[id].table });
          return (
            <Offer
              key={id}
              title={t(GUIDED_HANDS[id].title)}
              text={t`A guided hand at ${name}.`}
              onClick={() => onStart(guidedRequest(id))}
            />
          );
        })}
      </section>
      {table.game === 'line' && (
        <section>
          <h3>
            <Trans>The table you chose</Trans>
          </h3>
          <Offer
            title={tableName(table)}
            text={t`A few questions on what is special to it.`}
            onClick={() => teach(table, target)}
          />
        </section>
      )}
      <section>
        <h3>
          <Trans>Know the rules already?</Trans>
        </h3>
        <Offer
          title={t`From Medium to Hard`}
          text={t`Lessons of strategy, counting and puzzles.`}
          onClick={() => location.assign('#puzzles=path')}
        />
      </section>
      <section>
        <h3>
          <Trans>Other tables</Trans>
        </h3>
        <div className="others">
          {table.game === 'line' && (
            <button className="quiet" onClick={() => onStart(guidedRequest('train'))}>
              {tableName({ id: GUIDED_HANDS.train.table })}
            </button>
          )}
          {Object.values(TABLES)
            .filter((other) => other !== table && isListed(other))
            .toSorted((a, b) => Number(a.region === 'anywhere') - Number(b.region === 'anywhere'))
            .map((other) => (
              <button key={other.id} className="quiet" onClick={() => teach(other, other.target)}>
                {familyName(other)}
              </button>
            ))}
        </div>
      </section>
      {taught && <TableLesson {...taught} onStart={onStart} onClose={() => setTaught(undefined)} />}
    </Panel>
  );
}
