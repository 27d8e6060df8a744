import type { RoomSession } from '@boneyard/client';
import type { Command, Projection, Refusal } from '@boneyard/dealer';
import type { Connection } from '../connection.ts';

const NO_SEAT: Refusal = { code: 'noSeat', message: 'seats change hands through the room' };

/** The match that `first` belongs to. It ends with the session, which outlasts a rematch. */
export function connectToRoom(session: RoomSession, first: Projection): Connection {
  let latest = first;

  function projection(): Projection {
    const { phase, match } = session.state.get().view!;
    if (phase === 'match' && match?.id === first.id) latest = match;
    return latest;
  }

  async function send(command: Command): Promise<Refusal | undefined> {
    if (command.type === 'giveSeat' || command.type === 'takeSeat') return NO_SEAT;
    // The table words the dealer's own refusals, and has one sentence for any other.
    return (await session.send(command)) as Refusal | undefined;
  }

  return {
    projection,
    subscribe(listener) {
      // A view may have come between the table's first render and now.
      listener(projection());
      return session.state.subscribe(() => listener(projection())).unsubscribe;
    },
    send,
    isReady() {
      const { ready, you } = session.state.get().view!;
      return ready.includes(you);
    },
    close() {},
  };
}
