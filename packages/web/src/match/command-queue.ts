import type { Command, Projection, Refusal } from '@boneyard/dealer';
import pLimit from 'p-limit';
import { fromCallback } from 'xstate';
import type { Connection } from './connection.ts';

/** Why a command had no effect. */
export type Failure =
  | { readonly kind: 'refused'; readonly refusal: Refusal }
  | { readonly kind: 'unsaved'; readonly error: unknown };

export type DealerEvent =
  { type: 'projected'; projection: Projection } | { type: 'failed'; failure: Failure };

/** Carries commands to the dealer one at a time, and brings back its projections and refusals. */
export const commandQueue = fromCallback<Command, Connection>(
  ({ input: connection, receive, sendBack }) => {
    const tell = (event: DealerEvent): void => sendBack(event);

    async function send(command: Command): Promise<Refusal | undefined> {
      if (command.type !== 'takeBack') return connection.send(command);
      // Each of several quick take-backs answers the position that the one before it left.
      const { at, canTakeBack } = connection.projection();
      return canTakeBack ? connection.send({ ...command, at }) : undefined;
    }

    async function deliver(command: Command): Promise<void> {
      try {
        const refusal = await send(command);
        if (refusal) tell({ type: 'failed', failure: { kind: 'refused', refusal } });
      } catch (error) {
        tell({ type: 'failed', failure: { kind: 'unsaved', error } });
      }
    }

    const inTurn = pLimit(1);
    receive((command) => void inTurn(deliver, command));
    const stop = connection.subscribe((projection) => tell({ type: 'projected', projection }));
    // The match may have moved on between the machine's creation, at render, and its start.
    tell({ type: 'projected', projection: connection.projection() });
    return stop;
  },
);
