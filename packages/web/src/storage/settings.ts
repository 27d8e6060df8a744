import { LEVELS } from '@boneyard/ai-wasm';
import { MAX_TARGET, TABLE_IDS } from '@boneyard/engine';
import * as v from 'valibot';
import { PACES } from '../machine/pace.ts';
import { Slot } from './slot.ts';

export const THEMES = ['auto', 'light', 'dark'] as const;
export const FACES = ['plain', 'colour', 'numerals'] as const;

export const settingsSchema = v.object({
  table: v.optional(v.picklist(TABLE_IDS), 'classic-draw'),
  level: v.optional(v.picklist(LEVELS), 'medium'),
  /** Without one, each table has its usual target. */
  target: v.optional(v.pipe(v.number(), v.integer(), v.minValue(1), v.maxValue(MAX_TARGET))),
  coach: v.optional(v.boolean(), true),
  tracker: v.optional(v.boolean(), false),
  confirm: v.optional(v.boolean(), false),
  autoDraw: v.optional(v.boolean(), false),
  sorted: v.optional(v.boolean(), false),
  sound: v.optional(v.boolean(), true),
  pace: v.optional(v.picklist(PACES), 'steady'),
  theme: v.optional(v.picklist(THEMES), 'auto'),
  faces: v.optional(v.picklist(FACES), 'plain'),
});

export type Settings = Readonly<v.InferOutput<typeof settingsSchema>>;

export const DEFAULT_SETTINGS: Settings = v.parse(settingsSchema, {});

export const settingsSlot = new Slot<Settings>('settings', {
  version: 1,
  parse: (data) => v.parse(settingsSchema, data),
  format: (settings) => settings,
});
