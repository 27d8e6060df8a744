// What a seat's own actions say about its tiles, in words.

import {
  endOf,
  highEnd,
  isDouble,
  isPlay,
  lowEnd,
  openPips,
  otherEnd,
  type Knowledge,
  type Pip,
} from '@boneyard/engine';
import { t } from '@lingui/core/macro';
import { numberNames } from '../../i18n/coach.ts';

const unique = (pips: readonly Pip[]): Pip[] => [...new Set(pips)].toSorted();

/** "passed on 5s", "opened with 6s, and came back to them": the plainest clues first. */
export function cluesTo({ turns, lacks }: Knowledge, seat: number): string {
  const own = turns.flatMap((turn, index) =>
    turn.seat === seat ? { ...turn, before: turns[index - 1]?.line } : [],
  );
  const stuckOn = (kind: string): Pip[] =>
    unique(own.flatMap(({ action, line }) => (action.kind === kind ? openPips(line) : []))).filter(
      (pip) => lacks[seat]!.includes(pip),
    );
  const passed = stuckOn('pass');
  const drew = stuckOn('draw').filter((pip) => !passed.includes(pip));
  const opening = own.map(({ action }) => action).find((action) => action.kind === 'open');
  const opened =
    opening && isPlay(opening) ? unique([highEnd(opening.tile), lowEnd(opening.tile)]) : [];
  const putUp = own.flatMap(({ action, before }) =>
    action.kind === 'play' && !isDouble(action.tile)
      ? otherEnd(action.tile, endOf(before!, action.arm)!.pip)
      : [],
  );
  const returned = opened.filter((pip) => putUp.includes(pip));
  const repeated = unique(
    putUp.filter((pip, index) => putUp.indexOf(pip) < index && !opened.includes(pip)),
  );

  const say = (pips: readonly Pip[], words: (numbers: string) => string): string[] =>
    pips.length > 0 ? [words(numberNames(pips))] : [];
  const clues = [
    ...say(passed, (numbers) => t({ message: `passed on ${numbers}`, context: 'clue' })),
    ...say(drew, (numbers) => t`had to draw on ${numbers}`),
    ...(returned.length > 0
      ? say(returned, (numbers) => t`opened with ${numbers}, and came back to them`)
      : say(opened, (numbers) => t`opened with ${numbers}`)),
    ...say(repeated, (numbers) => t`has put up ${numbers} more than once`),
  ];
  if (clues.length > 0) return clues.join(' · ');
  return putUp.length > 0 ? t`read from the tiles that they laid` : t`no clue yet`;
}
