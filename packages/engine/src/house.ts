// House rules as they come from outside: in JSON, in an address or in a flag.

import * as v from 'valibot';
import { InputError } from './errors.ts';
import { describeRange } from './reasons.ts';
import {
  isRuleName,
  RULE_NAMES,
  RULE_RANGES,
  type House,
  type RuleName,
  type RuleRange,
} from './rules.ts';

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

/** Any of the rules, each within its range. Whether they go together is `tableOf`'s to say. */
export const houseSchema = v.strictObject(
  Object.fromEntries(RULE_NAMES.map((name) => [name, v.optional(valueSchema(RULE_RANGES[name]))])),
  (issue) => (issue.expected === 'Object' ? 'must be an object' : 'is not a rule'),
) as v.GenericSchema<House>;

/** Throws `InputError`, naming the first rule that is unknown or out of range. */
export function conformHouse(data: unknown): House {
  if (typeof data !== 'object' || data === null || Array.isArray(data)) {
    throw new InputError({ code: 'rulesNotNamed' });
  }
  const given = Object.fromEntries(Object.entries(data).filter(([, value]) => value !== undefined));
  const unknown = Object.keys(given).find((name) => !isRuleName(name));
  if (unknown !== undefined) throw new InputError({ code: 'unknownRule', name: unknown });
  const result = v.safeParse(houseSchema, given, { abortEarly: true });
  if (result.success) return result.output;
  const rule = result.issues[0].path![0]!.key as RuleName;
  throw new InputError({ code: 'ruleValue', rule, given: String(JSON.stringify(given[rule])) });
}

/** The rule that a text names, in any letter case. */
export function ruleNamed(text: string): RuleName | undefined {
  return RULE_NAMES.find((name) => name.toLowerCase() === text.trim().toLowerCase());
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
export function parseHouse(pairs: Iterable<readonly [name: string, text: string]>): House {
  const house = new Map<RuleName, unknown>();
  for (const [name, text] of pairs) {
    const rule = ruleNamed(name);
    if (!rule) throw new InputError({ code: 'unknownRule', name });
    const value = readValue(RULE_RANGES[rule], text);
    if (house.has(rule) && String(house.get(rule)) !== String(value)) {
      throw new InputError({ code: 'ruleTwice', rule });
    }
    house.set(rule, value);
  }
  return conformHouse(Object.fromEntries(house));
}

export function formatHouse(house: House): [name: RuleName, text: string][] {
  return RULE_NAMES.filter((name) => house[name] !== undefined).map((name) => [
    name,
    String(house[name]),
  ]);
}

/** Reads flags of the form `NAME=VALUE`. */
export function parseRuleFlags(flags: readonly string[]): House {
  return parseHouse(
    flags.map((flag) => {
      const [name, ...value] = flag.split('=');
      if (value.length === 0) throw new InputError({ code: 'ruleWithoutValue', text: flag });
      return [name!, value.join('=')];
    }),
  );
}
