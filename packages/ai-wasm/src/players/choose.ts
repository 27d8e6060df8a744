import { knowledgeOf, parseView, type Knowledge, type View } from '@boneyard/engine';
import { netMerits, search, seedOf } from '../search.ts';
import { pipMerits } from './easy.ts';
import { isLevel, LEVELS, type Level } from './level.ts';
import { tipMerits } from './medium.ts';
import { STYLES, type Judge, type Lapse } from './styles.ts';
import { obviousPlay } from './sure-wins.ts';

/** A merit for each of the view's legal actions. */
type Merits = (view: View, known: Knowledge) => number[] | Promise<number[]>;

async function searchMerits(view: View): Promise<number[]> {
  const { best } = await search(view, false);
  return view.legal.map((action) => Number(action === best));
}

const JUDGES: Readonly<Record<Judge, Merits>> = {
  pips: pipMerits,
  tips: tipMerits,
  net: netMerits,
  search: searchMerits,
};

/** The index of the greatest merit among some. The last, whose action sorts lowest, breaks a tie. */
function favourite(merits: readonly number[], among: readonly number[]): number {
  return among.reduce((best, index) => (merits[index]! >= merits[best]! ? index : best));
}

function isLapsing(view: View, lapse: Lapse): boolean {
  return Number.parseInt(seedOf(view).slice(-8), 16) / 2 ** 32 < lapse.rate;
}

/** The action that a level takes. It depends on the view and on nothing else. */
export async function chooseAction(level: Level, request: View): Promise<string> {
  if (!isLevel(level)) throw new RangeError(`the level must be one of ${LEVELS.join(', ')}`);
  const view = parseView(request);
  if (view.legal.length === 1) return view.legal[0]!;
  const { judge, seesTheObvious, lapse } = STYLES[level];
  const known = knowledgeOf(view);
  const obvious = seesTheObvious && obviousPlay(view, known);
  if (obvious) return obvious;

  const merits = await JUDGES[judge](view, known);
  const all = [...merits.keys()];
  const best = favourite(merits, all);
  if (!lapse || !isLapsing(view, lapse)) return view.legal[best]!;
  const plausible = all.filter((index) => merits[index]! >= merits[best]! - lapse.blindSpot);
  return view.legal[favourite(await JUDGES[lapse.habit](view, known), plausible)]!;
}
