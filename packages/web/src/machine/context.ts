import type { Atom } from '@xstate/store';
import { useSelector } from '@xstate/store-react';
import { createContext, use } from 'react';
import type { ActorRefFrom, SnapshotFrom } from 'xstate';
import type { Settings } from '../storage/settings.ts';
import type { gameMachine, GameEvent } from './machine.ts';
import type { Shown } from './shown.ts';

export type GameActor = ActorRefFrom<typeof gameMachine>;
export type GameState = SnapshotFrom<typeof gameMachine>;

export const GameContext = createContext<
  { readonly shown: Atom<Shown>; readonly send: GameActor['send'] } | undefined
>(undefined);

export function useGameState(): GameState {
  return useFromState((state) => state);
}

/** One part of the state, for a component that need not be drawn again when the rest changes. */
export function useFromState<T>(select: (state: GameState) => T): T {
  return useSelector(use(GameContext)!.shown, ({ state }) => select(state));
}

export function useIsAnswering(): boolean {
  return useSelector(use(GameContext)!.shown, ({ answering }) => answering !== undefined);
}

export function useSettings(): Settings {
  return useFromState((state) => state.context.settings);
}

export function useSend(): (event: GameEvent) => void {
  return use(GameContext)!.send;
}

/** The name of the machine's top state, such as `yourTurn`. */
export function stateName({ value }: GameState): string {
  return typeof value === 'string' ? value : Object.keys(value)[0]!;
}
