import { formatAction, isPlay, parseAction, type Play, type Tile } from '@boneyard/engine';
import { useState } from 'react';

export interface Picker {
  readonly playable: readonly Tile[];
  readonly lifted?: Tile;
  readonly ghosts: readonly Play[];
  readonly onTap: (tile: Tile) => void;
  readonly onLift: (tile: Tile) => void;
  readonly onDrop: (play: Play | undefined) => void;
}

/** Chooses among these actions outside any match, as at the table: a tile, and then its end. */
export function usePicker(actions: readonly string[], onAction: (action: string) => void): Picker {
  const [held, setHeld] = useState<{ tile: Tile; among: string }>();
  const among = actions.join();
  const lifted = held?.among === among ? held.tile : undefined;
  const plays = actions.map(parseAction).filter(isPlay);
  const onLift = (tile: Tile): void => setHeld({ tile, among });
  function onDrop(play: Play | undefined): void {
    setHeld(undefined);
    if (play) onAction(formatAction(play));
  }
  function onTap(tile: Tile): void {
    const [play, another] = plays.filter((each) => each.tile === tile);
    if (another && tile !== lifted) onLift(tile);
    else onDrop(another ? undefined : play);
  }
  const playable = [...new Set(plays.map(({ tile }) => tile))];
  return {
    playable,
    lifted,
    ghosts: plays.filter(({ tile }) => tile === lifted),
    onTap,
    onLift,
    onDrop,
  };
}
