// Runs in a worker thread, where a computer is given one seat's view and nothing else.

import { chooseActionAs } from '@boneyard/ai-wasm';
import type { Setup } from '@boneyard/dealer/room';
import { canEnd, tableOf, type AnyView } from '@boneyard/engine';

export function tryRules(setup: Setup): boolean {
  return canEnd(tableOf(setup), setup.target);
}

export default function think({ name, view }: { name: string; view: AnyView }): Promise<string> {
  return chooseActionAs(name, view);
}
