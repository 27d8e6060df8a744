import { dealOut, hash, orderOf, sealFault, type Table } from '@boneyard/engine';
import { FALSE, HOLDS, type Finding } from './finding.ts';

export function checkSeed(seed: string, cut: string, table: Table, noted?: string): Finding {
  const seal = hash(seed);
  const order = orderOf(seed, cut);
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
      `table     ${table.id}`,
      ...held.map((tiles, seat) => `seat ${seat}    ${tiles.join(' ')}`),
      `boneyard  ${boneyard.join(' ') || '(empty)'}`,
      fault ? `FAILED: ${fault}` : verdict,
    ],
    json: {
      ok: !fault,
      seed,
      seal,
      cut,
      order,
      table: table.id,
      hands: held,
      boneyard,
      ...(fault && { problem: { message: fault } }),
    },
  };
}
