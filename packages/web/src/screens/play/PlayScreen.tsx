import { useState, type ReactElement } from 'react';
import type { Connection } from '../../match/connection.ts';
import { MatchContext } from '../../match/context.ts';
import { useBack } from '../../ui/back.ts';
import { PlayTable, type PlayTableProps } from './PlayTable.tsx';

interface Props extends PlayTableProps {
  /** Whoever opened it closes it. */
  readonly connection: Connection;
}

/** One seat's view of a match, whichever kind of connection deals it. */
export function PlayScreen({ connection, ...props }: Props): ReactElement {
  useBack(props.onLeave, 'screen');
  // Each connection gets a statechart of its own.
  const [current, setCurrent] = useState({ connection, key: 0 });
  if (current.connection !== connection) setCurrent({ connection, key: current.key + 1 });
  return (
    <MatchContext.Provider key={current.key} options={{ input: current.connection }}>
      <PlayTable {...props} />
    </MatchContext.Provider>
  );
}
