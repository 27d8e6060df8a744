import { evenLevelOf, type Level } from '@boneyard/ai-wasm';
import type { Table } from '@boneyard/engine';
import { gameKeyOf } from '../../services/storage/tally.ts';
import { gamesIn, recentIn } from './rating/games.ts';
import { isRated, useBacklog, useStudies } from './studies.ts';

/** Fewer hands say too little to tell one level from the next. */
const FEWEST_HANDS = 12;
/** The menu has no more matches than this studied for it. */
const STUDIED = 5;

/** The level that makes an even match at this table, once enough has been played there. */
export function useEvenLevel(table: Table): Level | undefined {
  const key = gameKeyOf({ table: table.id, house: table.house });
  const here =
    useStudies()?.filter((each) => isRated(each) && gameKeyOf(each.result) === key) ?? [];
  useBacklog(here.slice(0, STUDIED));
  const recent = recentIn(gamesIn(here)[0]?.matches ?? []);
  return recent.hands >= FEWEST_HANDS ? evenLevelOf(table, recent) : undefined;
}
