import type { TableId } from '@boneyard/engine';

export interface Net {
  readonly name: string;
  readonly url: URL;
  /** Tables that play alike share a net, which is told the table. */
  readonly tables: readonly TableId[];
}

// Each address is spelled out so that a bundler can find the file.
export const NETS: readonly Net[] = [
  {
    name: 'draw',
    url: new URL('../nets/draw.bin', import.meta.url),
    tables: ['classic-draw', 'club-draw-2'],
  },
  { name: 'partners', url: new URL('../nets/partners.bin', import.meta.url), tables: ['partners'] },
  { name: 'fives', url: new URL('../nets/fives.bin', import.meta.url), tables: ['classic-fives'] },
  {
    name: 'spinner',
    url: new URL('../nets/spinner.bin', import.meta.url),
    tables: ['club-fives-2'],
  },
  {
    name: 'block',
    url: new URL('../nets/block.bin', import.meta.url),
    tables: ['classic-block', 'club-block-2'],
  },
  {
    name: 'crowd',
    url: new URL('../nets/crowd.bin', import.meta.url),
    tables: ['club-block-3', 'club-block-4', 'club-draw-3', 'club-draw-4'],
  },
  {
    name: 'crowd-fives',
    url: new URL('../nets/crowd-fives.bin', import.meta.url),
    tables: ['club-fives-3', 'club-fives-4'],
  },
];
