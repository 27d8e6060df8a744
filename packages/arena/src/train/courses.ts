import { netAt, type NetName } from '@boneyard/ai-wasm/workshop';
import { tableOf, TABLES, type House, type Table } from '@boneyard/engine';

interface Course {
  /** Millions of hands of self-play. */
  readonly millions: number;
  /** House rules that it also learns, on the first of its tables. */
  readonly variants?: readonly House[];
}

/** The slowest come first, so that the cores finish together. */
export const COURSES: Readonly<Record<NetName, Course>> = {
  'partners-fives': { millions: 2 },
  nine: { millions: 1.5 },
  partners: { millions: 1.5 },
  fives: { millions: 2.5 },
  draw: { millions: 2.5 },
  spinner: { millions: 1 },
  'partners-bonus': { millions: 0.5 },
  threes: { millions: 1 },
  'crowd-fives': { millions: 0.5 },
  'partners-point': { millions: 0.25 },
  'crowd-point': { millions: 0.25, variants: [{ finish: 'reach' }] },
  block: { millions: 1 },
  crowd: { millions: 0.5 },
};

/** The named tables that play with a net, and then its variants. */
export function tablesOf(net: NetName): Table[] {
  const named = Object.values(TABLES).filter((table) => netAt(table) === net);
  const { variants = [] } = COURSES[net];
  return [...named, ...variants.map((house) => tableOf({ table: named[0]!.id, house }))];
}
