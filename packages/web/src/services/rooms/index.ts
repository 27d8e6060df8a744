// The little that loads with the menu. The rest waits until a room is asked for.

import * as v from 'valibot';
import { collection } from '../storage/index.ts';

const flag = v.optional(v.boolean());
const entries = collection(
  'rooms',
  v.object({ label: v.optional(v.object({ isSeated: flag, isOver: flag })) }),
);

/** From the server's flags, which it writes into the page. */
export function hostSetting(name: 'club' | 'table' | 'open-tables'): string | undefined {
  return document.querySelector<HTMLMetaElement>(`meta[name=boneyard-${name}]`)?.content;
}

export function isRoomLink(fragment: string): boolean {
  return /^#(room|seat)=/.test(fragment);
}

export function useHasRooms(): boolean {
  return [...(entries.useAll()?.values() ?? [])].some(({ label }) => label);
}

/** Whether a friend may be waiting: this browser has a seat in a lobby, or in a match that goes on. */
export async function hasOpenRoom(): Promise<boolean> {
  const rooms = await entries.getAll();
  return [...rooms.values()].some(({ label }) => label?.isSeated && !label.isOver);
}
