import {
  dealOut,
  gameOf,
  hash,
  hasHouseRules,
  InputError,
  lotOf,
  sealFault,
  type AnyTable,
} from '@boneyard/engine';
import { describeTable } from './describe.ts';
import { FALSE, HOLDS, type Finding } from './finding.ts';

interface Dealt {
  readonly seed: string;
  readonly cut: string;
  /** Counted from 1. */
  readonly hand: number;
}

export function checkSeed({ seed, cut, hand }: Dealt, table: AnyTable, noted?: string): Finding {
  if (hand > table.maxTarget)
    throw new InputError(`--hand: ${table.id} has hands 1 to ${table.maxTarget}`);
  const game = gameOf(table);
  const seal = hash(seed);
  const order = game.orderOf(table, seed, cut, hand);
  const lot = game.opensByLot(table) ? lotOf(seed, cut, table.seats) : undefined;
  const { held, boneyard } = dealOut(table, order);
  const fault = noted === undefined ? undefined : sealFault(seed, noted);
  const verdict =
    noted === undefined ? 'No seal was given to compare.' : 'OK: the seed matches the seal.';
  return {
    status: fault ? FALSE : HOLDS,
    lines: [
      `seed      ${seed}`,
      `seal      ${seal}`,
      `cut       ${JSON.stringify(cut)}`,
      `order     ${order.join(' ')}`,
      `table     ${describeTable(table)}`,
      ...held.map((tiles, seat) => `seat ${seat}    ${tiles.join(' ')}`),
      `boneyard  ${boneyard.join(' ') || '(empty)'}`,
      ...(lot === undefined ? [] : [`lot       seat ${lot} opens, if this is the first hand`]),
      fault ? `FAILED: ${fault}` : verdict,
    ],
    json: {
      ok: !fault,
      seed,
      seal,
      cut,
      order,
      table: table.id,
      ...(hasHouseRules(table) && { house: table.house }),
      hands: held,
      boneyard,
      lot,
      ...(fault && { problem: { message: fault } }),
    },
  };
}
