import {
  companyOf,
  isWatcher,
  observe,
  type Observation,
  type RoomView,
} from '@boneyard/dealer/room';
import { reviseRoom, type KeptRoom, type RoomLabel } from './kept.ts';

function labelOf(view: RoomView): RoomLabel {
  const { setup, people, you } = view;
  const me = people.find(({ id }) => id === you);
  const hasLeft = me?.absence === 'left';
  return {
    table: setup.table,
    house: setup.house,
    names: companyOf(view, you),
    isSeated: me !== undefined && !isWatcher(me) && !hasLeft,
    hasLeft,
    isOver: view.phase === 'match' && view.match!.result !== undefined,
    seenAt: Date.now(),
  };
}

/**
 * Checks a view against the stored notes, and stores the new ones, in one transaction. If another
 * tab has removed the entry, the checks go on from `known`, this tab's last copy of it.
 */
export async function noteView(
  room: string,
  known: KeptRoom,
  view: RoomView,
): Promise<Observation & { readonly kept: KeptRoom }> {
  const noted = (before: KeptRoom): Observation & { kept: KeptRoom } => {
    const seen = observe(before.notes, view);
    const kept = seen.isBehind ? before : { ...before, notes: seen.notes, label: labelOf(view) };
    return { ...seen, kept };
  };
  let outcome: ReturnType<typeof noted> | undefined;
  await reviseRoom(room, known.secret, (stored) => (outcome = noted(stored)).kept);
  return outcome ?? noted(known);
}
