// What an address such as `?table=dominican&lock=side&level=hard` chooses on the menu.

import { isLevel, LEVELS } from '@boneyard/ai-wasm/levels';
import { parseHouse, parseTable, quote, ruleNamed, tableOf, type AnyHouse } from '@boneyard/engine';
import { t } from '@lingui/core/macro';
import { formatList, formatNumber } from '../i18n/formats.ts';
import { languageIn, LANGUAGES, withMessages } from '../i18n/language.ts';
import type { Settings } from '../services/settings.ts';

/** Worded later, once the language that the query may choose is active. */
type Fault = () => string | Promise<string>;

export interface QueryChoice {
  readonly choice: Partial<Settings>;
  /** What the sender calls these rules. */
  readonly name?: string;
  readonly faults: readonly Fault[];
}

const OWN_NAMES = ['table', 'level', 'target', 'lang', 'name'];
/** What mail, chat and advertising programs add to the links that pass through them. */
const TRACKING = /_|id$|^(ref|source|si|igsh)$/i;

function levelOf(text: string, faults: Fault[]): Partial<Settings> {
  const level = text.toLowerCase();
  if (isLevel(level)) return { level };
  const name = quote(text);
  faults.push(() => {
    const levels = formatList(LEVELS, 'disjunction');
    return t`The link asks for the level ${name}. It must be ${levels}.`;
  });
  return {};
}

function languageOf(text: string, faults: Fault[]): Partial<Settings> {
  const language = languageIn([text.replace('_', '-')]);
  if (language) return { language };
  const name = quote(text);
  faults.push(() => {
    const languages = formatList(LANGUAGES, 'disjunction');
    return t`The link asks for the language ${name}. It must be ${languages}.`;
  });
  return {};
}

function targetOf(text: string, max: number, faults: Fault[]): Partial<Settings> {
  const target = Number(text);
  if (/^\d+$/.test(text) && target >= 1 && target <= max) return { target };
  const name = quote(text);
  faults.push(() => {
    const most = formatNumber(max);
    return t`The link asks for the target ${name}. It must be a whole number from 1 to ${most}.`;
  });
  return {};
}

/** What `read` gives, or nothing once its fault has been noted. */
function attempt<T>(read: () => T, faults: Fault[] = []): T | undefined {
  try {
    return read();
  } catch (error) {
    faults.push(async () => {
      const reason = (await withMessages(import('../i18n/problems.ts'))).errorText(error);
      return t`Part of the link was not used. ${reason}`;
    });
    return undefined;
  }
}

type Pair = [name: string, text: string];

/** A rule that is refused costs only itself. Of two that cannot go together, the last goes. */
function tableIn(name: string, rules: Pair[], faults: Fault[]): Partial<Settings> {
  const table = attempt(() => parseTable(name), faults)?.id;
  if (!table) return {};
  const sound: Pair[] = [];
  for (const rule of rules)
    if (attempt(() => parseHouse([...sound, rule], table), faults)) sound.push(rule);
  const houseOf = (some: Pair[], noted?: Fault[]): AnyHouse | undefined =>
    attempt(() => tableOf({ table, house: parseHouse(some, table) }).house, noted);
  const house =
    houseOf(sound, faults) ??
    sound.map((_, at) => houseOf(sound.toSpliced(at, 1))).findLast(Boolean);
  return { table, house: house ?? {}, target: undefined };
}

export function choiceInQuery(search: string, stored: Settings): QueryChoice {
  const pairs = [...new URLSearchParams(search)].map(([name, text]): [string, string] => [
    name.trim(),
    text.trim(),
  ]);
  const [table, level, target, lang, rulesName] = OWN_NAMES.map(
    (own) => pairs.find(([name]) => name.toLowerCase() === own)?.[1],
  );
  const rules = pairs.filter(
    ([name]) => ruleNamed(name) || !(OWN_NAMES.includes(name.toLowerCase()) || TRACKING.test(name)),
  );
  const choosesTable = table || rules.some(([name]) => ruleNamed(name));
  const faults: Fault[] = [];
  const chosen = choosesTable ? tableIn(table || stored.table, rules, faults) : {};
  const { maxTarget } = tableOf({ ...stored, ...chosen });
  const choice = {
    ...chosen,
    ...(level && levelOf(level, faults)),
    ...(target && targetOf(target, maxTarget, faults)),
    ...(lang && languageOf(lang, faults)),
  };
  return { choice, ...(rulesName && choice.table && { name: rulesName }), faults };
}
