// Tiles changing places in the rack. They set off from their old places, and once React has put
// them in the new order they finish the same slide.

import type { Tile } from '@boneyard/engine';
import { useLayoutEffect } from 'react';
import { SLIDE, startNow } from './parts.ts';

const handOvers: (() => void)[] = [];

function slideTo(held: HTMLElement, place: HTMLElement): Animation {
  // Offsets leave out any motion that is still under way.
  const [x, y] = [place.offsetLeft - held.offsetLeft, place.offsetTop - held.offsetTop];
  const slide = startNow(held.animate({ transform: ['none', `translate(${x}px, ${y}px)`] }, SLIDE));
  const { startTime } = slide;
  handOvers.push(() => {
    slide.cancel();
    const rest = held.animate({ transform: [`translate(${-x}px, ${-y}px)`, 'none'] }, SLIDE);
    rest.startTime = startTime;
  });
  return slide;
}

/** Returns one of the slides, if any tile has to move. */
export function startSorting(order: readonly Tile[]): Animation | undefined {
  const rack = [...document.querySelectorAll<HTMLElement>('[data-hand] [data-tile]')];
  return rack.flatMap((held) => {
    const place = rack[order.indexOf(held.dataset.tile as Tile)]!;
    return place === held ? [] : slideTo(held, place);
  })[0];
}

export function useSorting(sorted: boolean): void {
  useLayoutEffect(() => {
    for (const handOver of handOvers.splice(0)) handOver();
  }, [sorted]);
}
