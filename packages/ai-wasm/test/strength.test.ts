// The deals are fixed, so these fail only when a player changes.

import { expect, test } from 'vitest';
import {
  act,
  legalActions,
  orderOf,
  parseAction,
  sideOf,
  sidesOf,
  startHand,
  TABLES,
  viewOf,
} from '@boneyard/engine';
import { CURRENT_FILES } from '../src/assets.ts';
import { marginIn } from '../src/coach/stakes.ts';
import { inputOf } from '../src/input.ts';
import { casual, easy, hard, medium, skilled } from '../src/players/levels.ts';
import { netMerits } from '../src/players/search.ts';
import { netAt } from '../src/workshop.ts';
import { IS_FULL, runs } from './support.ts';

async function netAlone(input, files) {
  const merits = await netMerits(input, files);
  return input.options[merits.indexOf(Math.max(...merits))].action;
}

/** The first player's points less the others', with each deal played once from each side. */
async function marginOver(first, second, table, deals) {
  let margin = 0;
  for (let deal = 0; deal < deals; deal++) {
    const order = orderOf(`strength ${deal}`, '', table.rules.set);
    for (const side of sidesOf(table)) {
      let hand = startHand({ table, order });
      while (!hand.outcome) {
        const legal = legalActions(hand);
        const player = sideOf(table, hand.turn) === side ? first : second;
        hand = act(
          hand,
          legal.length === 1
            ? legal[0]
            : parseAction(await player(inputOf(viewOf(hand)), CURRENT_FILES)),
        );
      }
      margin += marginIn(hand, side);
    }
  }
  return margin;
}

const TABLE_OF_NET = new Map(
  Object.values(TABLES)
    .toReversed()
    .map((table) => [netAt(table), table]),
);

test.each([...TABLE_OF_NET])('the net %s, with no search, beats Medium', async (_, table) => {
  expect(await marginOver(netAlone, medium, table, runs(200))).toBeGreaterThan(0);
});

const FIVES = TABLES['classic-fives'];

test.each([
  ['Casual beats Easy', casual, easy],
  ['Medium beats Casual', medium, casual],
  ['Skilled beats Medium', skilled, medium],
])('%s', async (_, better, worse) => {
  expect(await marginOver(better, worse, FIVES, runs(500))).toBeGreaterThan(0);
});

// Enough hands to tell them apart take Hard half a minute.
test.runIf(IS_FULL)('Hard beats Skilled', async () => {
  expect(await marginOver(hard, skilled, FIVES, 200)).toBeGreaterThan(0);
});
