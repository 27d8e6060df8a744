// Runs in a worker thread, which is given one seat's view and nothing else.

import { chooseActionAs } from '@boneyard/ai-wasm';
import type { View } from '@boneyard/engine';

export default function think({ name, view }: { name: string; view: View }): Promise<string> {
  return chooseActionAs(name, view);
}
