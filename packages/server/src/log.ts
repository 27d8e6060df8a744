import { pino, type DestinationStream, type Logger } from 'pino';

export type Log = Logger;

export function createLog(level: string, destination: DestinationStream): Log {
  return pino({ level, timestamp: pino.stdTimeFunctions.isoTime }, destination);
}

/** A room's id lets anyone in, so a log has only enough of it to tell rooms apart. */
export function tagOf(room: string): string {
  return room.slice(0, 8);
}

/** Where an error came from. Its message is left out, since the rules' messages name tiles. */
export function traceOf(error: unknown): object {
  const { name, stack = '' } = error as Error;
  return { error: name, stack: stack.match(/(?<=^\s+at ).*/gm) };
}
