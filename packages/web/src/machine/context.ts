import { useSelector } from '@xstate/react';
import { createContext, use } from 'react';
import type { ActorRefFrom, SnapshotFrom } from 'xstate';
import type { Settings } from '../storage/settings.ts';
import type { gameMachine, GameEvent } from './machine.ts';

export type GameActor = ActorRefFrom<typeof gameMachine>;
export type GameState = SnapshotFrom<typeof gameMachine>;

export const ActorContext = createContext<GameActor | undefined>(undefined);

export function useGameState(): GameState {
  return useFromState((state) => state);
}

/** One part of the state, for a component that need not be drawn again when the rest changes. */
export function useFromState<T>(select: (state: GameState) => T): T {
  return useSelector(use(ActorContext)!, select);
}

export function useSettings(): Settings {
  return useFromState((state) => state.context.settings);
}

export function useSend(): (event: GameEvent) => void {
  return use(ActorContext)!.send;
}

/** The name of the machine's top state, such as `yourTurn`. */
export function stateName({ value }: GameState): string {
  return typeof value === 'string' ? value : Object.keys(value)[0]!;
}
