// What release 1.0.0 wrote under one key, or set aside from it.

import * as v from 'valibot';
import { salvageResults, type Salvage } from '../past-match.ts';
import { usableSettings, type Settings } from '../settings.ts';
import { PREFIX } from './keys.ts';
import { dealtFrom, savedSchema, type FirstReleaseMatch } from './saved-match.ts';

type Slot =
  | { readonly kind: 'settings'; readonly settings: Partial<Settings> }
  | ({ readonly kind: 'results' } & Salvage)
  | ({ readonly kind: 'match' } & FirstReleaseMatch)
  | { readonly kind: 'lastPlayed'; readonly id: string }
  | { readonly kind: 'damaged' | 'newer' };

export function isSetAside(key: string): boolean {
  return key.startsWith(`${PREFIX}aside.`);
}

/** `boneyard.match`, and `boneyard.aside.match.1767225600000`, are both "match". */
export function slotNameOf(key: string): string | undefined {
  return key.split('.')[isSetAside(key) ? 2 : 1];
}

function parse(name: string | undefined, text: string): Slot {
  const data = v.parse(v.looseObject({ version: v.number() }), JSON.parse(text));
  if (data.version > 1) return { kind: 'newer' };
  switch (name) {
    case 'settings':
      return { kind: 'settings', settings: usableSettings({ target: undefined, ...data }) };
    case 'statistics':
      return { kind: 'results', ...salvageResults(v.parse(v.array(v.unknown()), data.results)) };
    case 'last-played':
      return { kind: 'lastPlayed', id: v.parse(v.string(), data.id) };
    default: {
      const saved = v.parse(savedSchema, data);
      return { kind: 'match', saved, match: dealtFrom(saved) };
    }
  }
}

export function readSlot(key: string, text: string): Slot {
  try {
    return parse(slotNameOf(key), text);
  } catch {
    return { kind: 'damaged' };
  }
}
