// A room's link, and the link that moves a seat. Both are fragments, which no server sees.

import { formatTicket, isRoomId, parseTicket, type Ticket } from '@boneyard/dealer/room';

export interface RoomLink {
  readonly room: string;
  readonly ticket?: Ticket;
}

export function roomFragment(room: string): string {
  return `#room=${room}`;
}

/** In base64url, which a chat program keeps whole. */
export function seatFragment(ticket: Ticket): string {
  const base64 = btoa(formatTicket(ticket));
  return `#seat=${base64.replaceAll('+', '-').replaceAll('/', '_').replaceAll('=', '')}`;
}

function ticketIn(code: string): Ticket | undefined {
  try {
    return parseTicket(atob(code.replaceAll('-', '+').replaceAll('_', '/')));
  } catch {
    return undefined;
  }
}

/** Nothing, when the link was cut short. Punctuation that was pasted after it is passed over. */
export function parseRoomLink(fragment: string): RoomLink | undefined {
  const ticket = ticketIn(/^#seat=([\w-]+)/.exec(fragment)?.[1] ?? '');
  if (ticket) return { room: ticket.room, ticket };
  const room = /^#room=([a-z\d]+)/i.exec(fragment)?.[1]?.toLowerCase();
  return room && isRoomId(room) ? { room } : undefined;
}
