import type { Rules } from '@boneyard/engine';

// Each address is spelled out so that a bundler can find the file.
export const NETS = {
  block: new URL('../nets/block.bin', import.meta.url),
  draw: new URL('../nets/draw.bin', import.meta.url),
  fives: new URL('../nets/fives.bin', import.meta.url),
  spinner: new URL('../nets/spinner.bin', import.meta.url),
  threes: new URL('../nets/threes.bin', import.meta.url),
  crowd: new URL('../nets/crowd.bin', import.meta.url),
  'crowd-fives': new URL('../nets/crowd-fives.bin', import.meta.url),
  'crowd-point': new URL('../nets/crowd-point.bin', import.meta.url),
  partners: new URL('../nets/partners.bin', import.meta.url),
  'partners-bonus': new URL('../nets/partners-bonus.bin', import.meta.url),
  'partners-fives': new URL('../nets/partners-fives.bin', import.meta.url),
  'partners-point': new URL('../nets/partners-point.bin', import.meta.url),
  nine: new URL('../nets/nine.bin', import.meta.url),
};

export type NetName = keyof typeof NETS;

/** The net that was trained nearest to these rules. Rules that play alike share one. */
export function netFor(rules: Rules): NetName {
  const { partners, seats, count, award } = rules;
  if (rules.set === 'double-nine') return 'nine';
  if (count === 'fives-and-threes') return 'threes';
  if (count === 'fives') {
    if (seats > 2) return partners ? 'partners-fives' : 'crowd-fives';
    return rules.spinner ? 'spinner' : 'fives';
  }
  if (seats === 2) return rules.draw ? 'draw' : 'block';
  if (award === 'point') return partners ? 'partners-point' : 'crowd-point';
  if (!partners) return 'crowd';
  return award === 'all' || rules.outBothEnds > 0 ? 'partners-bonus' : 'partners';
}
