// Each setting is an entry of its own, so a tab writes only the ones that its player changed.

import { LEVELS } from '@boneyard/ai-wasm/levels';
import { houseSchema, MAX_TARGET, TABLE_IDS, tableOf, type TableName } from '@boneyard/engine';
import { createAtom } from '@xstate/store';
import * as v from 'valibot';
import { queryOf } from '../query.ts';
import type { Entries } from './entries.ts';
import { live, transact } from './transact.ts';

export const PACES = ['relaxed', 'steady', 'quick', 'instant'] as const;
export const THEMES = ['auto', 'light', 'dark'] as const;
export const FACES = ['plain', 'colour', 'numerals'] as const;
export const TILE_SIZES = ['normal', 'large', 'largest'] as const;

const table = v.picklist(TABLE_IDS);
/** Without one, each table has its usual target. */
const target = v.optional(v.pipe(v.number(), v.integer(), v.minValue(1), v.maxValue(MAX_TARGET)));

export const choiceEntries = { table, house: v.optional(houseSchema, {}), target };

/** Each rule may be in range, and the set of them still be refused. */
export function isPlayable({
  table: id,
  house,
  target: hands = 1,
}: TableName & { target?: number }): boolean {
  try {
    return hands <= tableOf({ table: id, house }).maxTarget;
  } catch {
    return false;
  }
}

const choicesSchema = v.pipe(
  v.array(v.object(choiceEntries)),
  v.filterItems((choice) => isPlayable(choice)),
);

const settingsSchema = v.object({
  table: v.optional(table, 'classic-draw'),
  house: v.optional(houseSchema, {}),
  target,
  level: v.optional(v.picklist(LEVELS), 'medium'),
  recentTables: v.optional(choicesSchema, []),
  /** The last house rules that the player left for another table, whether or not they have a name. */
  recentRules: v.optional(choicesSchema, []),
  coach: v.optional(v.boolean(), true),
  tracker: v.optional(v.boolean(), false),
  confirm: v.optional(v.boolean(), false),
  autoDraw: v.optional(v.boolean(), false),
  sorted: v.optional(v.boolean(), false),
  sound: v.optional(v.boolean(), true),
  pace: v.optional(v.picklist(PACES), 'steady'),
  theme: v.optional(v.picklist(THEMES), 'auto'),
  faces: v.optional(v.picklist(FACES), 'plain'),
  tileSize: v.optional(v.picklist(TILE_SIZES), 'normal'),
  /** 'auto', or a language's code. */
  language: v.optional(v.string(), 'auto'),
  /** The player's name among people. */
  name: v.optional(v.string(), ''),
  /** Whether talk in rooms is hidden. */
  muted: v.optional(v.boolean(), false),
});

export type Settings = Readonly<v.InferOutput<typeof settingsSchema>>;
type Name = keyof Settings;

export const DEFAULT_SETTINGS: Settings = v.parse(settingsSchema, {});

const NAMES = Object.keys(settingsSchema.entries) as Name[];
/** What is played. House rules hold only at the table that they were chosen for. */
const CHOICES: readonly Name[] = ['table', 'house', 'target', 'level'];

function only(some: Partial<Settings>, isKept: (name: Name) => boolean): Partial<Settings> {
  return Object.fromEntries(Object.entries(some).filter(([name]) => isKept(name as Name)));
}

/** The settings in `data` that this release can use. One that is damaged costs none of the others. */
export function usableSettings(data: Readonly<Record<string, unknown>>): Partial<Settings> {
  const usable = NAMES.filter((name) => name in data).flatMap((name) => {
    const parsed = v.safeParse(settingsSchema.entries[name], data[name]);
    return parsed.success ? [[name, parsed.output]] : [];
  });
  const some: Partial<Settings> = Object.fromEntries(usable);
  return isPlayable({ ...DEFAULT_SETTINGS, ...some })
    ? some
    : { ...some, house: {}, target: undefined };
}

export async function readSettings(entries: Entries): Promise<Partial<Settings>> {
  return usableSettings(Object.fromEntries(await entries.all('settings', v.unknown())));
}

export function writeSettings(entries: Entries, changes: Partial<Settings>): void {
  for (const [name, value] of Object.entries(changes)) entries.put('settings', name, value);
}

export const storedSettings = queryOf(live('settings', ['settings'], readSettings));
/** What the address asks for. It holds in this tab alone. */
const suggested = createAtom<Partial<Settings>>({});
/** Changes on their way to the database, which show at once. */
const pending = createAtom<readonly Partial<Settings>[]>([]);

export const settings = createAtom<Settings>(
  () =>
    Object.assign(
      { ...DEFAULT_SETTINGS, ...storedSettings.state.get().data, ...suggested.get() },
      ...pending.get(),
    ),
  { compare: (a, b) => JSON.stringify(a) === JSON.stringify(b) },
);

export function getSettings(): Settings {
  return settings.get();
}

/** Shows at once, and resolves when stored. It never rejects: what cannot be saved waits in memory. */
export async function changeSettings(asked: Partial<Settings>): Promise<void> {
  // The rest of a suggested choice is stored with it, or its parts would not go together.
  const isChoice = CHOICES.some((name) => name in asked);
  const rest = only(suggested.get(), (name) => isChoice && CHOICES.includes(name));
  const { table: chosen, house } = { ...getSettings(), ...asked };
  const pair = 'table' in asked || 'house' in asked ? { table: chosen, house } : {};
  const changes = { ...rest, ...asked, ...pair };
  pending.set((all) => [...all, changes]);
  suggested.set((some) => only(some, (name) => !(name in changes)));
  await transact(async (entries) => writeSettings(entries, changes));
  await storedSettings.reload();
  pending.set((all) => all.filter((each) => each !== changes));
}

/** Settings from the address. They are not stored, but a table becomes the last choice once it is played. */
export function suggestSettings(some: Partial<Settings>): void {
  suggested.set((before) => ({ ...before, ...some }));
}

export async function keepSuggestedChoice(): Promise<void> {
  const choice = only(suggested.get(), (name) => CHOICES.includes(name));
  if (Object.keys(choice).length > 0) await changeSettings(choice);
}
