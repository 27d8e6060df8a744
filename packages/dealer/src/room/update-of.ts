import jsonPatch from 'fast-json-patch';
import type { Update } from './update.ts';
import type { RoomView } from './view.ts';

export function updateOf(sent: RoomView | undefined, view: RoomView, now: number): Update {
  if (!sent) return { now, patch: [{ op: 'add', path: '', value: view }] };
  const patch = jsonPatch.compare(sent, view) as Update['patch'];
  // A field that was `undefined` was never sent, so it cannot be replaced. `add` sets it either way.
  for (const edit of patch)
    if (edit.op === 'replace' && !/\/\d+$/.test(edit.path)) Object.assign(edit, { op: 'add' });
  return { now, patch };
}
