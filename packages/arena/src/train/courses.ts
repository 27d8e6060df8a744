import { netFor, type NetName } from '@boneyard/ai-wasm/workshop';
import { tableOf, TABLES, type House, type Table } from '@boneyard/engine';

interface Course {
  /** Millions of hands of self-play. */
  readonly millions: number;
  /** House rules that it also learns, on the first of its tables. */
  readonly variants?: readonly House[];
}

export const COURSES: Readonly<Record<NetName, Course>> = {
  draw: { millions: 4 },
  partners: { millions: 4 },
  fives: { millions: 4 },
  spinner: { millions: 2 },
  block: { millions: 2 },
  threes: { millions: 2 },
  crowd: { millions: 2 },
  'crowd-fives': { millions: 1 },
  'crowd-point': { millions: 1, variants: [{ finish: 'reach' }] },
  'partners-bonus': { millions: 2 },
  'partners-fives': { millions: 1 },
  'partners-point': { millions: 2 },
  nine: { millions: 1 },
};

/** The named tables that play with a net, and then its variants. */
export function tablesOf(net: NetName): Table[] {
  const named = Object.values(TABLES).filter((table) => netFor(table.rules) === net);
  const { variants = [] } = COURSES[net];
  return [...named, ...variants.map((house) => tableOf({ table: named[0]!.id, house }))];
}
