import * as v from 'valibot';
import { formatAction, parseAction, parseTile } from './action.ts';
import { InputError } from './errors.ts';
import { quote } from './reasons.ts';
import { MAX_TARGET, parseTable } from './table.ts';
import type { TableId } from './tables.ts';

/** A text field that goes through one of our parsers, whose error becomes the field's. */
export function parsedText<T>(
  parse: (text: string) => T,
  description: string,
): v.GenericSchema<string, T> {
  return v.pipe(
    v.string('must be text'),
    v.description(description),
    v.rawTransform(({ dataset, addIssue, NEVER }) => {
      try {
        return parse(dataset.value);
      } catch (error) {
        if (!(error instanceof InputError)) throw error;
        addIssue({ message: error.message });
        return NEVER;
      }
    }),
  );
}

/** Reads a seed or a seal in either letter case, ignoring spaces and line breaks. */
export function parseHex(text: string): string {
  const hex = text.replaceAll(/\s/g, '').toLowerCase();
  if (!/^[0-9a-f]*$/.test(hex)) throw new InputError(`${quote(text)} is not hex: use 0-9 and a-f`);
  if (hex.length !== 64) throw new InputError(`needs 64 hex digits, but has ${hex.length}`);
  return hex;
}

export const wholeNumber = v.pipe(
  v.number('must be a number'),
  v.integer('must be a whole number'),
);

const TARGET_RANGE = `must be from 1 to ${MAX_TARGET}`;
export const targetSchema = v.pipe(
  wholeNumber,
  v.minValue(1, TARGET_RANGE),
  v.maxValue(MAX_TARGET, TARGET_RANGE),
);

export const hexSchema = parsedText(parseHex, '64 hex digits.');
export const tableSchema = parsedText(
  (text): TableId => parseTable(text).id,
  'The id of a table, such as classic-draw.',
);

export const actionSchema = parsedText(
  (text) => formatAction(parseAction(text)),
  'An action: 6-4, 4-2 right, draw, pass or defer.',
);

export function listOf<T extends v.GenericSchema>(item: T): v.ArraySchema<T, string> {
  return v.array(item, 'must be a list');
}

export const natural = v.pipe(wholeNumber, v.minValue(0, 'must not be negative'));
export const tileList = listOf(parsedText(parseTile, 'A tile.'));

export function demand(holds: boolean, message: string): void {
  if (!holds) throw new InputError(message);
}

/** An object that ignores the fields it does not know. */
export function fields<T extends v.ObjectEntries>(
  entries: T,
): v.ObjectSchema<T, (issue: v.ObjectIssue) => string> {
  return v.object(entries, (issue) =>
    issue.expected === 'Object' ? 'must be an object' : 'is missing',
  );
}

/** Throws `InputError` with the path of the first field that is wrong. */
export function conform<T extends v.GenericSchema>(schema: T, data: unknown): v.InferOutput<T> {
  const result = v.safeParse(schema, data, { abortEarly: true });
  if (result.success) return result.output;
  const [issue] = result.issues;
  const keys = issue.path?.map(({ key }) => (typeof key === 'number' ? `[${key}]` : `.${key}`));
  const path = keys?.join('').replace(/^\./, '') ?? '';
  throw new InputError({
    code: 'field',
    path,
    missing: issue.input === undefined,
    detail: issue.message,
  });
}

export function parseJson(text: string): unknown {
  const trimmed = text.trim();
  if (trimmed === '') throw new InputError({ code: 'empty' });
  try {
    return JSON.parse(trimmed);
  } catch (error) {
    throw new InputError({ code: 'notJson', detail: (error as Error).message });
  }
}
