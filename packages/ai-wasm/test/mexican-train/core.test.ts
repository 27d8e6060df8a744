import fc from 'fast-check';
import { expect, test } from 'vitest';
import { formatAction, highEnd, lowEnd } from '@boneyard/engine';
import { costOf } from '@boneyard/engine/train';
import { rulesOf, trainInputOf } from '../../src/mexican-train/input.ts';
import { moveOf } from '../../src/mexican-train/players/core.ts';
import { loadWorkshop, setRules } from '../../src/train-workshop.ts';
import { runs } from '../support.ts';
import { anyTrainHand, game } from './support.ts';

const core = await loadWorkshop();
const WORDS = { draw: -1, pass: -2 };

function deal({ table, board, held, boneyard, opener }) {
  setRules(core, rulesOf(table));
  core.startHand(highEnd(board.engine), table.rules.tiles, opener);
  for (const [seat, tiles] of [...held.entries(), [-1, boneyard.toReversed()]]) {
    for (const tile of tiles) core.give(seat, highEnd(tile), lowEnd(tile));
  }
}

test('under any rules, the core agrees with the engine on every turn, move, lack and cost', () => {
  fc.assert(
    fc.property(anyTrainHand, (states) => {
      deal(states[0]);
      for (const [index, hand] of states.slice(0, -1).entries()) {
        const input = trainInputOf(game.viewOf(hand));
        const moves = new Map(
          input.options.map((option) => [
            option.action,
            WORDS[option.action] ?? moveOf(input, option),
          ]),
        );
        expect({
          turn: core.turn(),
          moves: Array.from({ length: core.countMoves() }, (_, at) => core.moveAt(at)).toSorted(),
          lacks: hand.held.map((_, seat) => core.lacksOf(seat)),
        }).toEqual({
          turn: hand.turn,
          moves: [...moves.values()].toSorted(),
          lacks: input.lacks.map((pips) => pips.reduce((bits, pip) => bits | (1 << pip), 0)),
        });
        const next = states[index + 1];
        core.act(moves.get(formatAction(next.steps.at(-1).action)));
        if (next.turn !== hand.turn) expect(Boolean(core.isOver())).toBe(Boolean(next.outcome));
      }
      const { table, held } = states.at(-1);
      expect(held.map((_, seat) => core.costOf(seat))).toEqual(
        held.map((tiles) => costOf(table, tiles)),
      );
    }),
    { numRuns: runs(25) },
  );
});

test('no seat ever holds a number that it is thought to lack, once its turn has ended', () => {
  fc.assert(
    fc.property(anyTrainHand, (states) => {
      for (const hand of states.slice(0, -1)) {
        const { lacks } = trainInputOf(game.viewOf(hand));
        const wrong = hand.held.flatMap((tiles, seat) =>
          seat === hand.turn
            ? []
            : tiles.filter(
                (tile) => lacks[seat].includes(highEnd(tile)) || lacks[seat].includes(lowEnd(tile)),
              ),
        );
        expect(wrong).toEqual([]);
      }
    }),
    { numRuns: runs(10) },
  );
});
