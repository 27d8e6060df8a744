import {
  formatAction,
  gameOf,
  InputError,
  parseTable,
  quote,
  type AnyView,
} from '@boneyard/engine';
import * as v from 'valibot';

const replySchema = v.pipe(v.string(), v.trim(), v.parseJson(), v.object({ action: v.string() }));

/** The legal action in a bot's reply. Throws `InputError`, saying what is wrong with it. */
export function parseReply(
  line: string,
  { table, legal }: Pick<AnyView, 'table' | 'legal'>,
): string {
  const reply = v.safeParse(replySchema, line);
  if (!reply.success) throw new InputError(`it answered ${quote(line)}, not {"action": "…"}`);
  const action = formatAction(gameOf(parseTable(table)).parseAction(reply.output.action));
  if (!legal.includes(action)) throw new InputError(`it played "${action}", which is not legal`);
  return action;
}
