// Styles of play whose strength the rating is fitted to, and checked on. They are made of released
// players, so that their duels stay true whatever becomes of the levels.

import { chooseActionAs } from '@boneyard/ai-wasm';
import {
  bears,
  hashBelow,
  isDouble,
  knowledgeOf,
  lay,
  openPips,
  parseAction,
  pointsFor,
  type Play,
  type View,
} from '@boneyard/engine';

type Chooser = (view: View) => Promise<string>;

const easy: Chooser = (view) => chooseActionAs('easy@e9da67b0', view);
const medium: Chooser = (view) => chooseActionAs('medium@02509659', view);
const hard: Chooser = (view) => chooseActionAs('hard@cd685f54', view);

/** Takes any count, lays its doubles, and keeps its own numbers open. It ignores the others. */
function forOwnHand(view: View): string {
  const known = knowledgeOf(view);
  const merits = view.legal.map((action) => {
    const play = parseAction(action) as Play;
    const line = lay(known.table, known.line, play);
    const kept = view.tiles.filter((tile) => tile !== play.tile);
    const fits = openPips(line).flatMap((pip) => kept.filter((tile) => bears(tile, pip)));
    return pointsFor(known.table, line) + 3 * Number(isDouble(play.tile)) + fits.length;
  });
  return view.legal[merits.indexOf(Math.max(...merits))]!;
}

export const STYLES = {
  hard,
  medium,
  skilled: (view) => chooseActionAs('skilled@e5d4938b', view),
  selfish: async (view) => forOwnHand(view),
  /** Sheds pips while it holds many tiles, and only then thinks. */
  late: (view) => (view.tiles.length > 5 ? easy : hard)(view),
  /** Thinks on two turns in three, and sheds pips on the other. */
  hasty: (view) => (hashBelow(`${view.tiles} ${view.actions}`, 3) === 0 ? easy : hard)(view),
} satisfies Record<string, Chooser>;

export type Style = keyof typeof STYLES;
