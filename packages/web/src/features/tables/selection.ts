// What the player has chosen to play: a table, its house rules and a target.

import {
  DEFAULT_RULES,
  differingRules,
  formatHouse,
  lineTableOf,
  parseTable,
  RULE_NAMES,
  tableOf,
  TABLES,
  targetOf,
  TRAIN_ID,
  type AnyHouse,
  type AnyTable,
  type Rules,
  type Table,
  type TableId,
} from '@boneyard/engine';

export interface Selection {
  readonly table: TableId;
  readonly house: AnyHouse;
  /** Without one, the table's usual target. */
  readonly target?: number | undefined;
}

export const GAMES = ['draw', 'block', 'fives', 'partners', 'train'] as const;
export type Game = (typeof GAMES)[number];

/** Which of the first screen's games a table is a form of. */
export function gameOf(table: AnyTable): Game {
  if (table.game === 'train') return 'train';
  const { rules } = table;
  if (rules.partners) return 'partners';
  if (rules.count !== 'none') return 'fives';
  return rules.draw ? 'draw' : 'block';
}

export const rulesOf = (selection: Selection): Rules => lineTableOf(selection).rules;

export function isSame(a: Selection, b: Selection): boolean {
  return (
    a.table === b.table &&
    targetOf(a) === targetOf(b) &&
    String(formatHouse(tableOf(a).house)) === String(formatHouse(tableOf(b).house))
  );
}

/** A table as listed. A custom target comes along only where it means the same length of match. */
export function listed(table: TableId, from: Selection): Selection {
  const isAlike =
    parseTable(table).target === parseTable(from.table).target &&
    [parseTable(table), tableOf(from)].every(
      (each) => each.game === 'line' && each.rules.award !== 'point',
    );
  return { table, house: {}, target: isAlike ? from.target : undefined };
}

/** The latest selection of each game, newest first. */
export function remember(recent: readonly Selection[], latest: Selection): Selection[] {
  const game = gameOf(tableOf(latest));
  return [latest, ...recent.filter((other) => gameOf(tableOf(other)) !== game)];
}

/** The form of a game that is most like `rules`: the seats and the opening matter most. */
function nearestTable(game: Game, rules: Rules): Table {
  const distance = (table: Table): number =>
    differingRules(table.rules, rules).reduce(
      (sum, name) => sum + (name === 'seats' || name === 'lead' ? RULE_NAMES.length : 1),
      0,
    );
  return Object.values(TABLES)
    .filter((table) => gameOf(table) === game)
    .reduce((best, table) => (distance(table) < distance(best) ? table : best));
}

/**
 * What choosing a game selects: what it last was, or else the region's form of it, or else the
 * form most like the last game without partners, and `first` when there has been none.
 */
export function selectionFor(
  game: Game,
  recent: readonly Selection[],
  first: Selection,
  suggested?: Table,
): Selection {
  const last = recent.find((each) => gameOf(tableOf(each)) === game);
  if (last) return last;
  if (game === 'train') return { table: TRAIN_ID, house: {} };
  const from = recent.find((each) => each.table !== TRAIN_ID && !rulesOf(each).partners) ?? first;
  if (game !== 'partners') return listed(nearestTable(game, rulesOf(from)).id, from);
  const table = suggested?.rules.partners ? suggested : nearestTable(game, DEFAULT_RULES);
  return listed(table.id, from);
}

/** The query that opens the menu with this selection, under its name if it has one. */
export function queryOf(selection: Selection, name?: string): string {
  const target = ['target', String(targetOf(selection))];
  return `?${new URLSearchParams([['table', selection.table], ...formatHouse(selection.house), target, ...(name ? [['name', name]] : [])])}`;
}

/** The props of whatever shows a selection and changes it. */
export interface SelectionProps {
  readonly value: Selection;
  readonly onChange: (selection: Selection) => void;
}
