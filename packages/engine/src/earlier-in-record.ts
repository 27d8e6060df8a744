import { earlierAfter } from './earlier.ts';
import type { MatchRecord, RecordedHand } from './record.ts';
import { replayRecord } from './replay.ts';
import type { View } from './view.ts';

/** By the hand before, so that a match is replayed once for each hand and not for each view. */
const found = new WeakMap<RecordedHand, Pick<View, 'earlier'>>();

/** What a view of a hand, counted from 1, says of those before it. Only the line games say anything. */
export function earlierIn(record: MatchRecord, hand: number): Pick<View, 'earlier'> {
  const before = record.hands[hand - 2];
  if (!before) return {};
  if (!found.has(before)) {
    const { match } = replayRecord({ ...record, hands: record.hands.slice(0, hand - 1) });
    const last = match.hands.at(-1);
    found.set(before, last && 'line' in last ? { earlier: earlierAfter(last) } : {});
  }
  return found.get(before)!;
}
