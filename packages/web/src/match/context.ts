import { createActorContext } from '@xstate/react';
import type { SnapshotFrom } from 'xstate';
import { matchMachine } from './machine.ts';

export type MatchState = SnapshotFrom<typeof matchMachine>;

export const MatchContext = createActorContext(matchMachine);

/** The name of the machine's top state, such as `yourTurn`. */
export function stateName({ value }: MatchState): string {
  return typeof value === 'string' ? value : Object.keys(value)[0]!;
}
