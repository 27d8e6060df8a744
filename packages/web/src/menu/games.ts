// The 13 tables, as the menu offers them: a game, its rules and its seats.

import { TABLES, type Table, type TableId } from '@boneyard/engine';
import { capitalised } from '../ui/words.ts';

export const GAMES = ['draw', 'block', 'fives', 'partners'] as const;
export const RULES = ['classic', 'club'] as const;

export interface Selection {
  readonly game: (typeof GAMES)[number];
  readonly rules: (typeof RULES)[number];
  readonly seats: number;
}

export const GAME_NAMES: Record<Selection['game'], string> = {
  draw: 'Draw',
  block: 'Block',
  fives: 'All Fives',
  partners: 'Partners',
};

export function selectionOf(id: TableId): Selection {
  const [rules, game] = id.split('-') as [Selection['rules'], Selection['game']];
  return id === 'partners'
    ? { game: id, rules: 'classic', seats: 2 }
    : { game, rules, seats: TABLES[id].seats };
}

/** Classic rules seat two, so the latest change decides between them and more seats. */
export function tableAfter(id: TableId, change: Partial<Selection>): TableId {
  const { game, rules, seats } = { ...selectionOf(id), ...change };
  if (game === 'partners') return game;
  const isClassic = rules === 'classic' && (change.seats ?? 2) === 2;
  return (isClassic ? `classic-${game}` : `club-${game}-${seats}`) as TableId;
}

export function tableName(id: TableId): string {
  const { game, rules, seats } = selectionOf(id);
  if (game === 'partners') return GAME_NAMES[game];
  return `${capitalised(rules)} ${GAME_NAMES[game]}${rules === 'club' ? `, ${seats} seats` : ''}`;
}

/** A table's rules in a line. */
export function rulesLine(table: Table): string {
  if (table.sides < table.seats)
    return 'You and a Hard partner against two. All 28 tiles are dealt.';
  const opening = table.winnerOpens ? 'The last winner opens' : 'The heaviest tile opens';
  if (table.hasSpinner) return `${opening}, and the first double is a four-way spinner.`;
  return `${opening}, and a lock pays ${table.lockPaysDifference ? 'the difference' : 'the other hand’s pips'}.`;
}
