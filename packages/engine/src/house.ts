// House rules as they come from outside: in JSON, in an address or in a flag.

import * as v from 'valibot';
import { InputError } from './errors.ts';
import { describeRange } from './reasons.ts';
import { RULE_RANGES, type House, type RuleRange } from './rules.ts';
import type { TableId } from './tables.ts';
import { TRAIN_ID, TRAIN_RANGES, type TrainRules } from './train/rules.ts';

/** The rules that differ from a table's own, in either game. */
export type AnyHouse = House | Partial<TrainRules>;

type Ranges = Readonly<Record<string, RuleRange>>;

/** The rules that a table's game has. */
export function rangesOf(table: TableId): Ranges {
  return table === TRAIN_ID ? TRAIN_RANGES : RULE_RANGES;
}

const ALL_NAMES = Object.keys({ ...RULE_RANGES, ...TRAIN_RANGES });

function valueSchema(range: RuleRange): v.GenericSchema {
  const message = `must be ${describeRange(range)}`;
  if (range.kind === 'choice') {
    return v.union(
      range.values.map((value) => v.literal(value)),
      message,
    );
  }
  const amount = v.pipe(
    v.number(message),
    v.integer(message),
    v.minValue(range.min, message),
    v.maxValue(range.max, message),
  );
  if (range.kind === 'number') return amount;
  return v.pipe(v.array(amount, message), v.maxLength(range.length, message));
}

function schemaOf(ranges: Ranges): v.GenericSchema<AnyHouse> {
  return v.strictObject(
    Object.fromEntries(
      Object.entries(ranges).map(([name, range]) => [name, v.optional(valueSchema(range))]),
    ),
    (issue) => (issue.expected === 'Object' ? 'must be an object' : 'is not a rule'),
  ) as v.GenericSchema<AnyHouse>;
}

const SCHEMAS = new Map<Ranges, v.GenericSchema<AnyHouse>>(
  [RULE_RANGES, TRAIN_RANGES].map((ranges) => [ranges, schemaOf(ranges)]),
);

/** Some rules of one game, each within its range. Whether they suit a table is `tableOf`'s to say. */
export const houseSchema: v.GenericSchema<AnyHouse> = v.union([...SCHEMAS.values()]);

/** Throws `InputError`, naming the first rule that the table's game lacks or that is out of range. */
export function conformHouse(data: unknown, table: TableId): AnyHouse {
  if (typeof data !== 'object' || data === null || Array.isArray(data)) {
    throw new InputError({ code: 'rulesNotNamed' });
  }
  const ranges = rangesOf(table);
  const given = Object.fromEntries(Object.entries(data).filter(([, value]) => value !== undefined));
  const unknown = Object.keys(given).find((name) => !Object.hasOwn(ranges, name));
  if (unknown !== undefined)
    throw new InputError({ code: 'unknownRule', name: unknown, rules: Object.keys(ranges) });
  const result = v.safeParse(SCHEMAS.get(ranges)!, given, { abortEarly: true });
  if (result.success) return result.output;
  const rule = result.issues[0].path![0]!.key as string;
  throw new InputError({
    code: 'ruleValue',
    rule,
    range: ranges[rule]!,
    given: String(JSON.stringify(given[rule])),
  });
}

/** The rule of either game that a text names, in any letter case. */
export function ruleNamed(text: string): string | undefined {
  return ALL_NAMES.find((name) => name.toLowerCase() === text.trim().toLowerCase());
}

/** Leaves a text that is no value of the rule's kind as it is, for the schema to refuse. */
function readValue(range: RuleRange, typed: string): unknown {
  const text = typed.trim().toLowerCase();
  const amount = (digits: string): unknown => (/^-?\d+$/.test(digits) ? Number(digits) : digits);
  if (range.kind === 'choice') return range.values.find((each) => String(each) === text) ?? typed;
  if (range.kind === 'number') return amount(text);
  return (text.replace(/^\[(.*)\]$/, '$1').match(/[^\s,]+/g) ?? []).map(amount);
}

/** Reads rules written as text, such as `lock` and `side`, or `firstHands` and `100,75`. */
export function parseHouse(
  pairs: Iterable<readonly [name: string, text: string]>,
  table: TableId,
): AnyHouse {
  const ranges = rangesOf(table);
  const house = new Map<string, unknown>();
  for (const [name, text] of pairs) {
    const rule = ruleNamed(name);
    const range = rule && ranges[rule];
    if (!range) throw new InputError({ code: 'unknownRule', name, rules: Object.keys(ranges) });
    const value = readValue(range, text);
    if (house.has(rule) && String(house.get(rule)) !== String(value)) {
      throw new InputError({ code: 'ruleTwice', rule });
    }
    house.set(rule, value);
  }
  return conformHouse(Object.fromEntries(house), table);
}

export function formatHouse(house: AnyHouse): [name: string, text: string][] {
  const values: Record<string, unknown> = house;
  return ALL_NAMES.filter((name) => values[name] !== undefined).map((name) => [
    name,
    String(values[name]),
  ]);
}

/** Reads flags of the form `NAME=VALUE`. */
export function parseRuleFlags(flags: readonly string[], table: TableId): AnyHouse {
  return parseHouse(
    flags.map((flag) => {
      const [name, ...value] = flag.split('=');
      if (value.length === 0) throw new InputError({ code: 'ruleWithoutValue', text: flag });
      return [name!, value.join('=')];
    }),
    table,
  );
}
