// From a link, or a server and a code, to a place in the room.

import { askOnce, parseRoomLink, type Kept, type Trouble } from '@boneyard/client';
import { freshRoomSecret } from '@boneyard/dealer/room';
import { InputError, printable, quote } from '@boneyard/engine';

export interface Place {
  readonly server: string;
  readonly room: string;
  readonly kept: Kept;
}

/** A server's words may hold anything. */
export function describeTrouble({ code, message }: Trouble): string {
  if (code === 'unreachable') return 'no server of rooms answers at that address';
  if (code === 'oldPage') return 'the server is newer than this program: upgrade it';
  return printable(message ?? `the server's message was not understood (${code})`);
}

async function roomAt({ href, hash }: URL, code?: string): Promise<string> {
  if (code !== undefined) {
    const reply = await askOnce(href, 'lookUp', { code });
    if (reply.refusal) throw new InputError(describeTrouble(reply.refusal));
    return reply.room;
  }
  const link = parseRoomLink(hash);
  if (link && !link.ticket) return link.room;
  throw new InputError(
    "give a room's whole link, which ends in #room=…, or its server with --code",
  );
}

export async function takePlace(link: string, name: string, code?: string): Promise<Place> {
  if (!/^https?:/i.test(link) || !URL.canParse(link)) {
    throw new InputError(`${quote(link)} is not an address such as https://example.org/#room=…`);
  }
  const [room, secret] = [await roomAt(new URL(link), code), freshRoomSecret()];
  const { refusal } = await askOnce(link, 'join', { room, secret, name, isBot: true });
  if (refusal) throw new InputError(describeTrouble(refusal));
  return { server: link, room, kept: { secret } };
}
