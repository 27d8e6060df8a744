// The short names of the rules and of their values.

import { OUT_BONUSES, type AnyTable, type Rules, type TrainRules } from '@boneyard/engine';
import { i18n, type MessageDescriptor } from '@lingui/core';
import { msg, t } from '@lingui/core/macro';
import { formatList } from './formats.ts';
import { changesAt, eventName } from './tables.ts';

type RuleName = keyof Rules | keyof TrainRules;

const NAMES: Record<RuleName, MessageDescriptor> = {
  set: msg`The set`,
  seats: msg`Seats`,
  partners: msg({ message: 'Partners', context: 'game' }),
  tiles: msg`Tiles in a hand`,
  draw: msg`Draw when stuck`,
  spinner: msg`Spinner`,
  count: msg`Counting the ends`,
  first: msg`Who opens the first hand`,
  lead: msg`Who opens later hands`,
  lock: msg`Who wins a lock`,
  award: msg`Which pips count`,
  carry: msg`Carrying a point over`,
  outBothEnds: msg`Out on both ends (capicúa, key)`,
  outDouble: msg`Out on a double`,
  outDoubleBothEnds: msg`Out on a double at both ends`,
  outBlank: msg`Out on the 0-0 (chuchazo)`,
  allPass: msg`Everyone passes (pase corrido)`,
  openingPass: msg`A pass after the opening`,
  firstHands: msg`Winning the first hands`,
  entry: msg`Least score to get off 0`,
  finish: msg`The finish`,
  start: msg`The first turn`,
  doubles: msg`Doubles`,
  doubleBlank: msg`Cost of the 0-0`,
};

export function ruleName(name: RuleName): string {
  return i18n._(NAMES[name]);
}

/** Every value that is a word, after its rule's name. */
type Words<Of> = { [Name in keyof Of & string]: `${Name} ${Extract<Of[Name], string>}` }[keyof Of &
  string];
type WordValue = Words<Rules> | Words<TrainRules>;

const VALUES: Record<WordValue, MessageDescriptor> = {
  'set double-six': msg`Double-six`,
  'set no-double-blank': msg`No 0-0`,
  'set double-nine': msg`Double-nine`,
  'set double-twelve': msg`Double-twelve`,
  'start train': msg`A whole train`,
  'start tile': msg`One tile`,
  'doubles cover': msg`Must be covered`,
  'doubles free': msg`Need no cover`,
  'count none': msg`No count`,
  'count fives': msg`Fives`,
  'count fives-and-threes': msg`Fives and threes`,
  'first heaviest': msg`Heaviest tile`,
  'first lot': msg`By lot`,
  'lead winner': msg`The winner`,
  'lead winning-side': msg`The winning side`,
  'lead heaviest': msg`Heaviest tile`,
  'lead rotate': msg`Each in turn`,
  'lock side': msg`Lightest side`,
  'lock seat': msg`Lightest seat`,
  'lock locker': msg`Locker or next seat`,
  'lock nobody': msg`Nobody`,
  'award others': msg`The opponents’`,
  'award difference': msg`The difference`,
  'award all': msg`Everyone’s`,
  'award point': msg`One point a hand`,
  'carry none': msg`Never`,
  'carry tie': msg`After a tie`,
  'carry one-all': msg`Also at 1–1`,
  'finish reach': msg`First there`,
  'finish exact': msg`Exact score`,
  'finish love': msg`Six-love`,
};

export function valueName(name: RuleName, value: string | number): string {
  return typeof value === 'number'
    ? String(value)
    : i18n._(VALUES[`${name} ${value}` as WordValue]);
}

function valueText(name: RuleName, value: Rules[keyof Rules]): string {
  if (typeof value === 'boolean') return value ? t`Yes` : t`No`;
  return typeof value === 'object' ? value.join('/') || '0' : valueName(name, value);
}

const NAMED_BONUSES = [...OUT_BONUSES, 'allPass', 'openingPass', 'firstHands'] as const;

/** What a table's house rules change, and to what: "Who wins a lock (Nobody), Capicúa (30)". */
export function changesText(table: AnyTable): string {
  const changes = (changesAt(table) as [RuleName, Rules[keyof Rules]][]).map(([name, value]) => {
    const bonus = NAMED_BONUSES.find((each) => each === name);
    return `${bonus ? eventName(bonus, table) : ruleName(name)} (${valueText(name, value)})`;
  });
  return formatList(changes, 'unit');
}
