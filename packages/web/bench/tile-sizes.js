// How large the tiles are drawn on a 360 × 640 screen, over hands played by Medium.

import { chooseAction } from '@boneyard/ai-wasm';
import {
  act,
  hash,
  orderOf,
  parseAction,
  startHand,
  TABLE_IDS,
  TABLES,
  viewOf,
} from '@boneyard/engine';
import { fitCamera } from '../src/table/layout/camera.ts';
import { layOut } from '../src/table/layout/layout.ts';

/** The room that the line has on that screen with the coach on. A browser test holds the page to it. */
export const PHONE_TABLE = { width: 360, height: 296 };

export async function smallestSides(hands) {
  const kinds = [
    { arms: 2, least: 20, sides: [] },
    { arms: 4, least: 16, sides: [] },
  ];
  for (let index = 0; index < hands; index++) {
    const table = TABLES[TABLE_IDS[index % TABLE_IDS.length]];
    let hand = startHand({ table, order: orderOf(hash(`sizes ${index}`), '') });
    while (!hand.outcome) {
      hand = act(hand, parseAction(await chooseAction('medium', viewOf(hand))));
      const { spots, clearings } = layOut(hand.line, 'tall');
      kinds[Number(hand.line.spinner !== undefined)].sides.push(
        fitCamera([...spots, ...clearings], PHONE_TABLE).scale,
      );
    }
  }
  return kinds.map(({ arms, least, sides }) => {
    const sorted = sides.toSorted((a, b) => a - b);
    const share = sorted.filter((side) => side >= least).length / sorted.length;
    return {
      arms,
      least,
      share,
      positions: sorted.length,
      smallest: sorted[0],
      firstPercentile: sorted[Math.floor(sorted.length / 100)],
      median: sorted[sorted.length >> 1],
    };
  });
}
