import type { ReactElement } from 'react';
import type { Connection } from '../match/connection.ts';
import { PlayScreen } from '../screens/play/PlayScreen.tsx';

import { leave, start } from './navigation.ts';

const keys = new WeakMap<Connection, number>();
let connections = 0;

function keyOf(connection: Connection): number {
  if (!keys.has(connection)) keys.set(connection, connections++);
  return keys.get(connection)!;
}

/** A match that this browser deals. Each connection gets a statechart of its own. */
export default function MatchScreen({
  connection,
}: {
  readonly connection: Connection;
}): ReactElement {
  
  return (
    <PlayScreen
      key={keyOf(connection)}
      connection={connection}
      onLeave={leave}
      onStart={(request) => void start(request)}
    />
  );
}
