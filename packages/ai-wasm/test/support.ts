import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { hashBelow, legalActions, parseRecord, sidesOf, TABLES } from '@boneyard/engine';
import { anyTable, IS_FULL, randomHand, runs } from '../../engine/test/support.ts';

export * from '../../engine/test/support.ts';

fc.configureGlobal({ ...fc.readConfigureGlobal(), numRuns: runs(150) });

export const hasChoice = (hand) => legalActions(hand).length > 1;

/** A hand at any rules and any score, often so near the target that it can end the match. */
export const anyHandOfMatch = fc
  .record({
    table: anyTable,
    salt: fc.nat(),
    leader: fc.option(fc.nat(), { nil: undefined, freq: 3 }),
    target: fc.oneof(fc.integer({ min: 1, max: 12 }), fc.integer({ min: 1, max: 1000 })),
    shortBy: fc.array(fc.oneof(fc.nat(5), fc.nat(40), fc.nat(1000)), { minLength: 4 }),
    extra: fc.constantFrom(0, 0, 1, 75),
  })
  .map(({ table, salt, leader, target, shortBy, extra }) => {
    const scores = sidesOf(table).map((side) => Math.max(target - 1 - shortBy[side], 0));
    if (table.rules.finish === 'love') scores[salt % table.sides] = 0;
    return randomHand(table, salt, {
      target,
      scores,
      leader: leader && leader % table.seats,
      extras: { firstHands: extra, carry: 0 },
    });
  });

/** A position in which the seat to move has a choice. */
export const anyChoice = fc
  .tuple(
    anyHandOfMatch.map((states) => states.filter(hasChoice)),
    fc.nat(),
  )
  .filter(([choices]) => choices.length > 0)
  .map(([choices, at]) => choices[at % choices.length]);

/** One choice at each named table, or in the quick form at every fourth. Cuban is one of those. */
export const FIXED_CHOICES = Object.values(TABLES)
  .filter((_, index) => IS_FULL || index % 4 === 1)
  .map((table) => {
    const choices = randomHand(table, table.id).filter(hasChoice);
    return choices[hashBelow(table.id, choices.length)];
  });

/** A hand at each table that the build had, with the build in every seat. */
export const goldenRecords = ({ level, id }) =>
  readFileSync(new URL(`fixtures/golden/${level}-${id}.jsonl`, import.meta.url), 'utf8')
    .trim()
    .split('\n')
    .map((line) => parseRecord(line));
