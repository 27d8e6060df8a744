import { refuse, type Change, type Room, type RoomRefusal } from '@boneyard/dealer/room';
import type { Viewers } from './viewers.ts';

/** The next change towards a true record of who is connected, or a refusal when it is true already. */
export function correctPresence(
  room: Room,
  viewers: Viewers,
  self: string,
  isDead: (server: string) => boolean,
): Change | RoomRefusal {
  // The dead go first, so that whoever returns to an empty room finds its clock stopped.
  for (const { id, servers } of room.people) {
    const server = servers.find(isDead);
    if (server) return { command: { type: 'disconnect', person: id, server } };
  }
  for (const { id, key, servers } of room.people) {
    const isHere = viewers.countWith(key) > 0;
    if (isHere === servers.includes(self)) continue;
    return { command: { type: isHere ? 'connect' : 'disconnect', person: id, server: self } };
  }
  return refuse('stale');
}
