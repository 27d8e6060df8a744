import type { RoomState } from '@boneyard/client';
import type { RoomCommand, RoomView, ShownPerson } from '@boneyard/dealer/room';
import { createContext, use, useState } from 'react';
import { useInterval } from 'usehooks-ts';

export type RoomPanel = 'people' | 'talk' | 'move' | 'leave' | 'alarm';

export interface Room extends RoomState {
  readonly view: RoomView;
  readonly me: ShownPerson;
  readonly isHost: boolean;
  /** Sends a command, and tells the player if it is refused. Resolves with whether it was done. */
  ask(command: RoomCommand): Promise<boolean>;
  open(panel: RoomPanel | undefined): void;
}

export const RoomContext = createContext<Room | undefined>(undefined);

export function useRoom(): Room {
  return use(RoomContext)!;
}

/** The server's clock, read again twice a second. */
export function useServerTime(): number {
  const { skew, view } = useRoom();
  const [now, setNow] = useState(Date.now);
  useInterval(() => setNow(Date.now()), 500);
  return Math.max(now + skew, view.time);
}
