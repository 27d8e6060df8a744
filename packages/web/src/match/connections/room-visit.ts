// From a link to a place in its room.

import {
  parseRoomLink,
  type RoomLink,
  isSpent,
  type RoomSession,
  type Trouble,
} from '@boneyard/client';
import type { RoomPreview } from '@boneyard/dealer/room';
import { assign, fromCallback, fromPromise, setup, type EventObject } from 'xstate';
import { keptRooms, type KeptRoom } from '../../services/rooms/kept.ts';
import { joinRoom, moveSeatHere } from '../../services/rooms/requests.ts';
import { enterRoom } from '../../services/rooms/session.ts';
import { askOnce } from '../../services/rooms/socket.ts';

interface Context {
  readonly link?: RoomLink;
  readonly kept?: KeptRoom;
  readonly preview?: RoomPreview;
  readonly session?: RoomSession;
  readonly trouble?: Trouble;
}

type VisitEvent =
  | { type: 'join'; name: string }
  | { type: 'retry' }
  | { type: 'opened'; session: RoomSession }
  | { type: 'ended'; trouble: Trouble };

/** With a ticket, joining moves its seat here. A spent one leads to the place that this browser has. */
async function takePlace({ link, kept }: Context, name: string): Promise<Trouble | undefined> {
  if (!link!.ticket) return joinRoom(link!.room, name);
  const trouble = await moveSeatHere(link!.ticket);
  return trouble && kept && isSpent(trouble) ? undefined : trouble;
}

export const visitMachine = setup({
  types: { input: {} as string, context: {} as Context, events: {} as VisitEvent },
  actors: {
    lookUp: fromPromise(({ input }: { input: string }) => keptRooms.get(input)),
    peek: fromPromise(({ input }: { input: string }) => askOnce('peek', { room: input })),
    takePlace: fromPromise(({ input }: { input: [Context, string] }) => takePlace(...input)),
    session: fromCallback<EventObject, Context>(({ input: { link, kept }, sendBack }) => {
      const session = enterRoom(link!.room, kept!, (trouble) => {
        sendBack({ type: 'ended', trouble });
      });
      sendBack({ type: 'opened', session });
      return session.close;
    }),
  },
  guards: {
    hasPlace: ({ context: { link, kept } }) => kept !== undefined && !link!.ticket,
  },
  actions: {
    dropTicket: assign({ link: ({ context }) => ({ room: context.link!.room }) }),
  },
}).createMachine({
  id: 'visit',
  context: ({ input: fragment }) => ({ link: parseRoomLink(fragment) }),
  initial: 'reading',
  states: {
    reading: {
      always: [
        { guard: ({ context }) => context.link !== undefined, target: 'lookingUp' },
        { target: 'shutOut', actions: assign({ trouble: { code: 'badLink' } }) },
      ],
    },
    lookingUp: {
      entry: assign({ trouble: undefined }),
      invoke: {
        src: 'lookUp',
        input: ({ context }) => context.link!.room,
        onDone: { target: 'atTheDoor', actions: assign({ kept: ({ event }) => event.output }) },
      },
    },
    atTheDoor: { always: [{ guard: 'hasPlace', target: 'inside' }, { target: 'peeking' }] },
    peeking: {
      invoke: {
        src: 'peek',
        input: ({ context }) => context.link!.room,
        onDone: {
          target: 'peeked',
          actions: assign(({ event: { output } }) =>
            output.refusal ? { trouble: output.refusal } : { preview: output.preview },
          ),
        },
      },
    },
    peeked: {
      always: [{ guard: ({ context }) => !context.trouble, target: 'invited' }, 'shutOut'],
    },
    invited: { on: { join: 'joining' } },
    joining: {
      entry: assign({ trouble: undefined }),
      invoke: {
        src: 'takePlace',
        input: ({ context, event }) => [context, event.type === 'join' ? event.name : ''],
        onDone: [
          { guard: ({ event }) => !event.output, target: 'lookingUp', actions: 'dropTicket' },
          { target: 'invited', actions: assign({ trouble: ({ event }) => event.output }) },
        ],
      },
    },
    inside: {
      exit: assign({ session: undefined, kept: undefined }),
      invoke: { src: 'session', input: ({ context }) => context },
      on: {
        opened: { actions: assign({ session: ({ event }) => event.session }) },
        ended: [
          // The secret was stored, but the request to join never arrived.
          { guard: ({ event }) => event.trouble.code === 'wrongSecret', target: 'peeking' },
          { target: 'shutOut', actions: assign({ trouble: ({ event }) => event.trouble }) },
        ],
      },
    },
    shutOut: { on: { retry: 'reading' } },
  },
});
