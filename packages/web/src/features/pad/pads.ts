// The score pads that this browser keeps.

import {
  DEFAULT_RULES,
  hasPartners,
  OUT_BONUSES,
  scorePad,
  tableOf,
  targetOf,
  type AnyTable,
  type PadScore,
  type Rules,
} from '@boneyard/engine';
import { t } from '@lingui/core/macro';
import * as v from 'valibot';
import { isolate } from '../../i18n/isolate.ts';
import { collection } from '../../services/storage/index.ts';
import { choiceEntries, isPlayable } from '../../services/storage/settings.ts';

export const SIDES = { fewest: 2, most: 8 };

const natural = v.pipe(v.number(), v.integer(), v.minValue(0));

const rowSchema = v.variant('kind', [
  v.object({
    kind: v.literal('hand'),
    side: natural,
    pips: natural,
    less: v.optional(natural),
    bonus: v.optional(v.picklist(OUT_BONUSES)),
    count: v.optional(natural),
  }),
  v.object({ kind: v.literal('tie') }),
  v.object({ kind: v.literal('count'), side: natural, points: natural }),
  v.object({ kind: v.picklist(['allPass', 'openingPass']), side: natural }),
]);

const padSchema = v.pipe(
  v.object({
    ...choiceEntries,
    /** One for each side. It may be empty. */
    names: v.pipe(v.array(v.string()), v.minLength(SIDES.fewest), v.maxLength(SIDES.most)),
    rows: v.array(rowSchema),
    /** When it was begun, in milliseconds. */
    time: v.pipe(natural, v.maxValue(8.64e15)),
    /** Matches that follow one another share the time of the first. */
    evening: natural,
  }),
  v.check(
    (pad) =>
      isPlayable(pad) && pad.rows.every((row) => !('side' in row) || row.side < pad.names.length),
  ),
);

/** The rules that shape a keypad. At trains a score is only pips, as under the plainest line rules. */
export function scoringOf(table: AnyTable): Rules {
  return table.game === 'line' ? table.rules : DEFAULT_RULES;
}

export type Pad = v.InferOutput<typeof padSchema>;

export const pads = collection('pads', padSchema);

/** Resolves with the new pad's id. */
export async function startPad(
  terms: Pick<Pad, 'table' | 'house' | 'target' | 'names'> & { readonly evening?: number },
): Promise<string> {
  const { table, house, names } = terms;
  const time = Date.now();
  const id = time.toString(36);
  const evening = terms.evening ?? time;
  await pads.put(id, { table, house, target: targetOf(terms), names, rows: [], time, evening });
  return id;
}

export function scoreOf(pad: Pad): PadScore {
  return scorePad(tableOf(pad), targetOf(pad), pad.names.length, pad.rows);
}

/** The matches that each side has won on a pad's evening. */
export function tallyOf(pad: Pad, all: Iterable<Pad>): number[] {
  const winners = [...all]
    .filter(({ evening }) => evening === pad.evening)
    .flatMap((each) => scoreOf(each).winners);
  return pad.names.map((_, side) => winners.filter((winner) => winner === side).length);
}

export function nameOfSide(pad: Pick<Pad, 'table' | 'house' | 'names'>, side: number): string {
  const [name, number] = [pad.names[side], side + 1];
  if (name) return isolate(name);
  if (!hasPartners(tableOf(pad))) return t`Player ${number}`;
  return side === 0 ? t`Us` : t`Them`;
}

/** Each side with its total, or with another figure. */
export function standingOf(pad: Pad, figures: readonly number[] = scoreOf(pad).scores): string {
  return figures.map((figure, side) => `${nameOfSide(pad, side)}\u00a0${figure}`).join(' · ');
}
