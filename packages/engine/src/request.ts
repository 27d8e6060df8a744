import * as v from 'valibot';
import { ARMS } from './action.ts';
import { parseEarlier } from './earlier.ts';
import { handFitting } from './fit.ts';
import { conformHouse } from './house.ts';
import { knowledgeOf, legalIn, type Knowledge } from './knowledge.ts';
import { RULE_RANGES, type House } from './rules.ts';
import {
  actionSchema,
  conform,
  fields,
  listOf,
  demand,
  natural,
  parsedText,
  targetSchema,
  tileList,
} from './schema.ts';
import { lineTableOf, tableOf } from './table.ts';
import type { TableId } from './tables.ts';
import { pipsIn, tilesOf } from './tile.ts';
import { inViewOrder, viewOf, type View } from './view.ts';

/** More than 40 tiles laid, with three passes after each. */
export const MAX_ACTIONS = 170;

/** The largest bonus for one of the first hands, and a carry. */
const MAX_EXTRA = RULE_RANGES.firstHands.max + 1;

/** A field that only spares a bot some work is dropped when it cannot be read. */
function aid<T>(schema: v.GenericSchema<unknown, T>): v.GenericSchema<unknown, T | undefined> {
  return v.fallback(v.optional(schema), undefined);
}

const positionFields = {
  table: parsedText((table) => lineTableOf({ table: table as TableId }).id, 'The id of a table.'),
  rules: v.optional(
    v.pipe(
      v.unknown(),
      v.transform((rules) => conformHouse(rules, 'classic-block') as House),
    ),
  ),
  target: targetSchema,
  extra: v.optional(v.pipe(natural, v.maxValue(MAX_EXTRA, `must be at most ${MAX_EXTRA}`))),
  scores: listOf(natural),
  seat: natural,
  opener: natural,
  forced: v.boolean('must be true or false'),
  tiles: tileList,
  actions: v.pipe(listOf(actionSchema), v.maxLength(MAX_ACTIONS, 'has more than a hand can hold')),
  earlier: v.optional(v.unknown()),
  ends: aid(v.record(v.picklist(ARMS), v.picklist(pipsIn('double-nine')))),
  sizes: aid(listOf(natural)),
  drawn: aid(tileList),
};
const viewSchema = fields({ ...positionFields, legal: listOf(actionSchema) });
const positionSchema = fields({ ...positionFields, legal: v.optional(listOf(actionSchema)) });

/** The earlier hands are read last, since they are checked against the view's rules. */
function withEarlier<T extends Omit<View, 'legal' | 'earlier'> & { earlier?: unknown }>({
  earlier,
  ...view
}: T): Omit<T, 'earlier'> & Pick<View, 'earlier'> {
  if (earlier === undefined || earlier === null) return view;
  return { ...view, earlier: parseEarlier(view, earlier) };
}

/** What follows from a view, once its fields are seen to agree with each other. */
function check(view: Omit<View, 'legal'>): Knowledge {
  const { seats, sides, rules } = tableOf(view);
  const set = tilesOf(rules.set);
  demand(
    view.tiles.every((tile) => set.includes(tile)),
    `tiles: one is not in the set ${rules.set}`,
  );
  demand(view.seat < seats, `seat: this table has seats 0 to ${seats - 1}`);
  demand(view.opener < seats, `opener: this table has seats 0 to ${seats - 1}`);
  demand(view.scores.length === sides, `scores: this table has ${sides} sides`);
  demand(Math.max(...view.scores) < view.target, 'scores: the match is already won');

  const known = knowledgeOf(view);
  const size = known.sizes[view.seat]!;
  demand(view.tiles.length === size, `tiles: after these actions, the seat holds ${size}`);
  demand(
    known.unseen.length + known.line.plays.length + size === set.length,
    'tiles: one is listed twice, or is already on the line',
  );
  return known;
}

/** Checks a request of the bot protocol, and puts its lists in the order that `viewOf` gives. */
export function parseView(data: unknown): View {
  const view = withEarlier(conform(viewSchema, data));
  const known = check(view);
  demand(Math.max(...known.scores) < view.target, 'scores: the match is already won');
  demand(Math.min(...known.sizes) > 0, 'actions: the hand is already over');
  demand(known.turn === view.seat, `seat: after these actions, seat ${known.turn} is to move`);
  const legal = legalIn(view, view.legal.includes('defer'), known);
  demand(
    String(inViewOrder([...new Set(view.legal)])) === String(legal),
    `legal: the rules allow ${legal.join(', ')}`,
  );
  return { ...view, tiles: inViewOrder(view.tiles), legal };
}

/**
 * Checks a view of any moment of a hand, whoever is to move, and that some deal leads to it. Its
 * `legal` is worked out again.
 */
export function parsePosition(data: unknown): View {
  const view = withEarlier(conform(positionSchema, data));
  check(view);
  const { tiles, legal } = viewOf(handFitting(view), view.seat);
  return { ...view, tiles, legal };
}
