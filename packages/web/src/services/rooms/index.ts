// The little that loads with the menu. The rest waits until a room is asked for.

import * as v from 'valibot';
import { collection } from '../storage/index.ts';

const entries = collection('rooms', v.unknown());

export function isRoomLink(fragment: string): boolean {
  return /^#(room|seat)=/.test(fragment);
}

export function useHasRooms(): boolean {
  return Boolean(entries.useAll()?.size);
}
