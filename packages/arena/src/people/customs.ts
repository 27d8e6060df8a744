// How often a player keeps each custom of partners. It is judged by the engine, apart from the core.

import {
  bears,
  highEnd,
  isPlay,
  knowledgeOf,
  lay,
  lowEnd,
  openPips,
  parseAction,
  pipsIn,
  sideOf,
  type Pip,
  type Play,
  type View,
} from '@boneyard/engine';
import type { Bot } from '../players.ts';
import { meanOf, sampleOf } from '../statistics.ts';
import { playAmong, type Company } from './among.ts';

export interface Kept {
  readonly rate: number;
  /** The rate of a play taken at random. */
  readonly byChance: number;
  /** The turns on which some plays kept the custom and some did not. */
  readonly choices: number;
}

const CUSTOMS = [
  'opensLongSuit',
  'keepsPartnersOpening',
  'avoidsPartnersPass',
  'pressesRivalsPass',
  'coversRivalsOpening',
] as const;
type Custom = (typeof CUSTOMS)[number];

export function customsKeptBy(view: View, play: Play): Record<Custom, boolean> {
  const { table, line, turns, lacks } = knowledgeOf(view);
  const [next, partner] = [(view.seat + 1) % table.seats, (view.seat + 2) % table.seats];
  const open = openPips(lay(table, line, play));
  const leaves = (pips: readonly Pip[]): boolean => pips.some((pip) => open.includes(pip));
  const held = (pip: Pip): number => view.tiles.filter((tile) => bears(tile, pip)).length;
  const first = line.plays[0]?.tile;
  const firstPlayer = turns.find(({ action }) => isPlay(action))?.seat ?? view.seat;
  const leavesOpening = first !== undefined && leaves([highEnd(first), lowEnd(first)]);
  const longest = Math.max(...pipsIn(table.rules.set).map(held));
  return {
    opensLongSuit: !first && open.some((pip) => held(pip) === longest),
    keepsPartnersOpening: firstPlayer === partner && leavesOpening,
    avoidsPartnersPass: !leaves(lacks[partner]!),
    pressesRivalsPass: leaves(lacks[next]!),
    coversRivalsOpening: sideOf(table, firstPlayer) !== sideOf(table, view.seat) && !leavesOpening,
  };
}

export async function measureCustoms(player: Bot, company: Company): Promise<Record<Custom, Kept>> {
  const turns: { custom: Custom; kept: number; share: number }[] = [];
  const choose = async (view: View): Promise<string> => {
    const chosen = await player.choose(view);
    const plays = view.legal.map(parseAction).filter(isPlay);
    const [own, all] = [parseAction(chosen), plays.map((play) => customsKeptBy(view, play))];
    for (const custom of CUSTOMS) {
      const share = all.filter((kept) => kept[custom]).length / all.length;
      if (!isPlay(own) || share === 0 || share === 1) continue;
      turns.push({ custom, kept: Number(customsKeptBy(view, own)[custom]), share });
    }
    return chosen;
  };
  await playAmong(company, async ({ play }) => ({ match: await play(choose), found: undefined }));
  const keptOf = (custom: Custom): Kept => {
    const own = turns.filter((turn) => turn.custom === custom);
    const mean = (field: 'kept' | 'share'): number =>
      Number(meanOf(sampleOf(own.map((turn) => turn[field]))).toFixed(3));
    return { rate: mean('kept'), byChance: mean('share'), choices: own.length };
  };
  return Object.fromEntries(CUSTOMS.map((custom) => [custom, keptOf(custom)])) as Record<
    Custom,
    Kept
  >;
}
