import type { Level } from '@boneyard/ai-wasm';
import { seatsOf, sideOf, type Player, type Table } from '@boneyard/engine';

export const LEVEL_NAMES: Record<Level, string> = { easy: 'Easy', medium: 'Medium', hard: 'Hard' };

export function capitalised(word: string): string {
  return word.charAt(0).toUpperCase() + word.slice(1);
}

export function counted(count: number, thing: string): string {
  return `${count} ${thing}${count === 1 ? '' : 's'}`;
}

export function signed(value: number, digits = 0): string {
  return value
    .toLocaleString('en', {
      signDisplay: 'exceptZero',
      minimumFractionDigits: digits,
      maximumFractionDigits: digits,
    })
    .replace('-', '−');
}

export function percent(share: number): string {
  return `${Math.round(100 * share)}%`;
}

export function sideName(table: Table, players: readonly Player[], side: number): string {
  return seatsOf(table)
    .filter((seat) => sideOf(table, seat) === side)
    .map((seat) => players[seat]!.name)
    .join(' & ');
}
