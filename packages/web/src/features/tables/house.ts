// Changing one rule of a selection.

import {
  conflictsOf,
  differences,
  lineTableOf,
  parseTable,
  type Conflict,
  type RuleName,
  type Rules,
} from '@boneyard/engine';
import { rulesOf, type Selection } from './selection.ts';

/** Every rule, in the order of the panel: first what players of one game dispute. */
export const SECTIONS = {
  disputed: ['lock', 'award', 'tiles'],
  bonuses: [
    'outBothEnds',
    'allPass',
    'openingPass',
    'outDouble',
    'outDoubleBothEnds',
    'outBlank',
    'firstHands',
  ],
  table: ['seats', 'partners', 'set'],
  play: ['draw', 'count', 'spinner', 'first', 'lead'],
  match: ['finish', 'carry', 'entry'],
} as const satisfies Record<string, readonly RuleName[]>;

/** Why a rule cannot take this value while the others stay as they are. */
export function refusalOf<Name extends RuleName>(
  rules: Rules,
  name: Name,
  value: Rules[Name],
): Conflict | undefined {
  return conflictsOf({ ...rules, [name]: value })[0];
}

const TARGET_IN_HANDS = 6;
const TARGET_IN_PIPS = 100;

const scoresHands = ({ award, count }: Rules): boolean => award === 'point' && count === 'none';

/** A match to 100 hands, or to 6 pips, is never what was meant: the target follows a change of unit. */
function targetAfter(selection: Selection, rules: Rules): number | undefined {
  if (scoresHands(rules) === scoresHands(rulesOf(selection))) return selection.target;
  if (scoresHands(rules) === scoresHands(lineTableOf({ table: selection.table }).rules))
    return undefined;
  return scoresHands(rules) ? TARGET_IN_HANDS : TARGET_IN_PIPS;
}

export function withTarget(selection: Selection, target: number | undefined): Selection {
  return {
    ...selection,
    target: target === parseTable(selection.table).target ? undefined : target,
  };
}

/** A rule that is put back to the table's own value is no longer a house rule. */
export function withRule<Name extends RuleName>(
  selection: Selection,
  name: Name,
  value: Rules[Name],
): Selection {
  const rules = { ...rulesOf(selection), [name]: value };
  const house = differences(rules, lineTableOf({ table: selection.table }).rules);
  return withTarget({ table: selection.table, house }, targetAfter(selection, rules));
}
