import {
  dealOut,
  hash,
  hasHouseRules,
  lotOf,
  orderOf,
  sealFault,
  type Table,
} from '@boneyard/engine';
import { describeTable } from './describe.ts';
import { FALSE, HOLDS, type Finding } from './finding.ts';

export function checkSeed(seed: string, cut: string, table: Table, noted?: string): Finding {
  const seal = hash(seed);
  const order = orderOf(seed, cut, table.rules.set);
  const lot = table.rules.first === 'lot' ? lotOf(seed, cut, table.seats) : undefined;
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
