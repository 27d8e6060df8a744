// A puzzle as one line of the pack: `partners 0,12 2 1 f 615344 66,p,63l 53l shape 2`. The fields
// are the table, scores, seat, opener, whether the opening was forced, tiles, actions, the tempting
// play, the theme and the difficulty.

import { ARMS, legalIn, TABLES, type LineTableId, type Tile, type View } from '@boneyard/engine';
import type { Theme } from '../coach/facts.ts';

export interface Puzzle {
  /** At a named table to its usual target, with no earlier hands. */
  readonly view: View;
  /** The wrong play that tempts most. */
  readonly played: string;
  readonly theme: Exclude<Theme, 'other'>;
  /** 1 if Easy or Casual solves it, 2 if Medium or Skilled does, and otherwise 3. */
  readonly difficulty: 1 | 2 | 3;
}

const WORDS = [...ARMS, 'draw', 'pass'];

const shorten = (action: string): string => action.replaceAll(/[- ]|(?<=[a-z])[a-z]+/g, '');

function lengthen(short: string): string {
  const word = WORDS.filter((each) => each[0] === short.at(-1));
  return [...(short.length > 1 ? [`${short[0]}-${short[1]}`] : []), ...word].join(' ');
}

export function formatRow({ view, played, theme, difficulty }: Puzzle): string {
  const { table, scores, seat, opener, forced, tiles, actions } = view;
  const position = [forced ? 'f' : '-', tiles.map(shorten).join(''), actions.map(shorten)];
  return [table, scores, seat, opener, ...position, shorten(played), theme, difficulty].join(' ');
}

export function parseRow(row: string): Puzzle {
  const [id, scores, seat, opener, forced, tiles, actions, played, theme, difficulty] =
    row.split(' ');
  const table = id as LineTableId;
  const view = {
    table,
    target: TABLES[table].target,
    scores: scores!.split(',').map(Number),
    seat: Number(seat),
    opener: Number(opener),
    forced: forced === 'f',
    tiles: tiles!.match(/../g)!.map(lengthen) as Tile[],
    actions: actions!.match(/\w+/g)?.map(lengthen) ?? [],
  };
  return {
    view: { ...view, legal: legalIn(view, false) },
    played: lengthen(played!),
    theme: theme as Puzzle['theme'],
    difficulty: Number(difficulty) as Puzzle['difficulty'],
  };
}
