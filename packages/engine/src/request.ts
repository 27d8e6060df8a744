import * as v from 'valibot';
import { formatAction, parseTile } from './action.ts';
import { InputError } from './errors.ts';
import { actionsFor } from './hand.ts';
import { knowledgeOf } from './knowledge.ts';
import {
  actionSchema,
  conform,
  fields,
  listOf,
  parsedText,
  tableSchema,
  targetSchema,
  wholeNumber,
} from './schema.ts';
import { TABLES } from './table.ts';
import { TILES } from './tile.ts';
import type { View } from './view.ts';

/** Every tile laid, with three passes after each, and a whole boneyard drawn. */
const MAX_ACTIONS = 128;

const natural = v.pipe(wholeNumber, v.minValue(0, 'must not be negative'));

const viewSchema = fields({
  table: tableSchema,
  target: targetSchema,
  scores: listOf(natural),
  seat: natural,
  opener: natural,
  forced: v.boolean('must be true or false'),
  tiles: listOf(parsedText(parseTile, 'A tile.')),
  actions: v.pipe(listOf(actionSchema), v.maxLength(MAX_ACTIONS, 'has more than a hand can hold')),
  legal: listOf(actionSchema),
});

function demand(holds: boolean, message: string): void {
  if (!holds) throw new InputError(message);
}

/** Checks a request of the bot protocol, and puts its lists in the order that `viewOf` gives. */
export function parseView(data: unknown): View {
  const view = conform(viewSchema, data);
  const { seats, sides, draws } = TABLES[view.table];
  demand(view.seat < seats, `seat: this table has seats 0 to ${seats - 1}`);
  demand(view.opener < seats, `opener: this table has seats 0 to ${seats - 1}`);
  demand(view.scores.length === sides, `scores: this table has ${sides} sides`);
  demand(draws || !view.actions.includes('draw'), 'actions: this table does not draw');

  const known = knowledgeOf(view);
  const size = known.sizes[view.seat]!;
  demand(Math.max(...known.scores) < view.target, 'scores: the match is already won');
  demand(known.boneyardSize >= 0, 'actions: more tiles are drawn than the boneyard holds');
  demand(Math.min(...known.sizes) > 0, 'actions: the hand is already over');
  demand(known.turn === view.seat, `seat: after these actions, seat ${known.turn} is to move`);
  demand(view.tiles.length === size, `tiles: after these actions, the seat holds ${size}`);
  demand(
    known.unseen.length + known.line.plays.length + size === TILES.length,
    'tiles: one is listed twice, or is already on the line',
  );

  const allowed = actionsFor({ ...known, forced: view.forced }, view.tiles, known.boneyardSize);
  const legal = allowed.map(formatAction).toSorted().toReversed();
  demand(
    String([...new Set(view.legal)].toSorted().toReversed()) === String(legal),
    `legal: the rules allow ${legal.join(', ')}`,
  );
  return { ...view, tiles: view.tiles.toSorted().toReversed(), legal };
}
