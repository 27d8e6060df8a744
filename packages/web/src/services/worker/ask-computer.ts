import { chooseAction, type Level } from '@boneyard/ai-wasm';
import type { AnyView } from '@boneyard/engine';
import { runTask } from './client.ts';

/** Easy and Medium load with the dealer and need no worker, so they play on when downloads fail. */
export function askComputer(level: Level, view: AnyView): Promise<string> {
  const isInPage = level === 'easy' || level === 'medium';
  return isInPage ? chooseAction(level, view) : runTask('move', { level, view });
}
