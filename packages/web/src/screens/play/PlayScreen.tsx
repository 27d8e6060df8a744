import { tableOf } from '@boneyard/engine';
import { useState, type ReactElement } from 'react';
import type { Connection } from '../../match/connection.ts';
import { MatchContext } from '../../match/context.ts';
import { useBack } from '../../ui/back.ts';
import { lazyNamed } from '../../ui/lazy-named.ts';
import { LineTable } from './line/LineTable.tsx';
import type { TableProps } from './PlayFrame.tsx';

const TABLES = {
  line: LineTable,
  train: lazyNamed('TrainTable', () => import('./train/TrainTable.tsx')),
};

interface Props extends TableProps {
  /** Whoever opened it closes it. */
  readonly connection: Connection;
}

/** One seat's view of a match, whichever kind of connection deals it. */
export function PlayScreen({ connection, ...props }: Props): ReactElement {
  useBack(props.onLeave, 'screen');
  // Each connection gets a statechart of its own.
  const [current, setCurrent] = useState({ connection, key: 0 });
  if (current.connection !== connection) setCurrent({ connection, key: current.key + 1 });
  const Table = TABLES[tableOf(current.connection.projection()).game];
  return (
    <MatchContext.Provider key={current.key} options={{ input: current.connection }}>
      <Table {...props} />
    </MatchContext.Provider>
  );
}
