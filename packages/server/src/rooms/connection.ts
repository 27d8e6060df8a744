// One connection: every message is counted, checked, carried out and answered.

import {
  IDLE_TIME,
  isRefusal,
  MAX_COMMANDS_A_SECOND,
  refuse,
  REQUEST_SCHEMAS,
} from '@boneyard/dealer/room';
import type { ClientEvents, RequestName, RoomRefusal, ServerEvents } from '@boneyard/dealer/room';
import { RateLimiterMemory } from 'rate-limiter-flexible';
import type { Server, Socket } from 'socket.io';
import * as v from 'valibot';
import { overLimit } from './limits.ts';
import { HANDLERS, type Services, type Session } from './requests.ts';

interface Hints {
  changed(room: string, number: number): void;
}

export type RoomServer = Server<ClientEvents, ServerEvents, Hints, { addressKey: string }>;
export type RoomSocket = Socket<ClientEvents, ServerEvents, Hints, { addressKey: string }>;

/** A connection that sends this many in a second is not heeding its refusals, and is closed. */
const FLOOD = 10 * MAX_COMMANDS_A_SECOND;

const commands = new RateLimiterMemory({ points: MAX_COMMANDS_A_SECOND, duration: 1 });

const isRequestName = (name: unknown): name is RequestName =>
  typeof name === 'string' && Object.hasOwn(REQUEST_SCHEMAS, name);

function carryOut(session: Session, name: unknown, data: unknown): Promise<object> | RoomRefusal {
  if (!isRequestName(name)) return refuse('malformed');
  const parsed = v.safeParse(REQUEST_SCHEMAS[name], data, { abortEarly: true });
  if (parsed.success) return HANDLERS[name](session, parsed.output as never);
  const [issue] = parsed.issues;
  return refuse('malformed', { message: `${v.getDotPath(issue) ?? name}: ${issue.message}` });
}

export function serveConnection(
  socket: RoomSocket,
  services: Services,
  idleTime = IDLE_TIME,
): void {
  const session: Session = { ...services, viewer: socket, ...socket.data };
  const idle = setTimeout(() => {
    if (session.place?.live.shows(socket)) idle.refresh();
    else socket.disconnect(true);
  }, idleTime);

  async function resultOf(name: unknown, data: unknown): Promise<object> {
    try {
      const over = await overLimit(commands, socket.id);
      if (!over) return await carryOut(session, name, data);
      if (over.consumedPoints > FLOOD) socket.disconnect(true);
      return refuse('tooFast', { wait: over.msBeforeNext });
    } catch (error) {
      return services.rooms.refusalFor(error);
    }
  }

  socket.onAny(async (name: unknown, ...rest: unknown[]) => {
    idle.refresh();
    const answer = rest.at(-1);
    if (typeof answer !== 'function')
      return socket.emit('refused', (await resultOf(undefined, undefined)) as RoomRefusal);
    const result = await resultOf(name, rest[0]);
    if (isRefusal(result)) services.metrics.refusals.inc({ code: result.code });
    return answer(isRefusal(result) ? { refusal: result } : result);
  });
  socket.on('disconnect', () => {
    clearTimeout(idle);
    session.place?.live.exit(socket);
  });
}
