// What the player has chosen to play: a table, its house rules and a target.

import {
  DEFAULT_RULES,
  differingRules,
  formatHouse,
  RULE_NAMES,
  tableOf,
  TABLES,
  targetOf,
  type House,
  type Rules,
  type Table,
  type TableId,
} from '@boneyard/engine';

export interface Selection {
  readonly table: TableId;
  readonly house: House;
  /** Without one, the table's usual target. */
  readonly target?: number | undefined;
}

export const GAMES = ['draw', 'block', 'fives', 'partners'] as const;
export type Game = (typeof GAMES)[number];

/** Which of the first screen's four games a set of rules is a form of. */
export function gameOf(rules: Rules): Game {
  if (rules.partners) return 'partners';
  if (rules.count !== 'none') return 'fives';
  return rules.draw ? 'draw' : 'block';
}

export const rulesOf = (selection: Selection): Rules => tableOf(selection).rules;

export function isSame(a: Selection, b: Selection): boolean {
  return (
    a.table === b.table &&
    targetOf(a) === targetOf(b) &&
    differingRules(rulesOf(a), rulesOf(b)).length === 0
  );
}

/** A table as listed. A custom target comes along only where it means the same length of match. */
export function listed(table: TableId, from: Selection): Selection {
  const isAlike =
    TABLES[table].target === TABLES[from.table].target &&
    [TABLES[table].rules, rulesOf(from)].every(({ award }) => award !== 'point');
  return { table, house: {}, target: isAlike ? from.target : undefined };
}

/** The latest selection of each game, newest first. */
export function remember(recent: readonly Selection[], latest: Selection): Selection[] {
  const game = gameOf(rulesOf(latest));
  return [latest, ...recent.filter((other) => gameOf(rulesOf(other)) !== game)];
}

/** The form of a game that is most like `rules`: the seats and the opening matter most. */
function nearestTable(game: Game, rules: Rules): Table {
  const distance = (table: Table): number =>
    differingRules(table.rules, rules).reduce(
      (sum, name) => sum + (name === 'seats' || name === 'lead' ? RULE_NAMES.length : 1),
      0,
    );
  return Object.values(TABLES)
    .filter((table) => gameOf(table.rules) === game)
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
  const last = recent.find((each) => gameOf(rulesOf(each)) === game);
  if (last) return last;
  const from = recent.find((each) => !rulesOf(each).partners) ?? first;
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
