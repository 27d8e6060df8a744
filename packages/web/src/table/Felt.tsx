import { isPlay, type Tile } from '@boneyard/engine';
import { useGesture } from '@use-gesture/react';
import { useRef, type ComponentProps, type ReactElement } from 'react';
import { dealKeyOf, handOf, YOU, type Game } from '../machine/game.ts';
import { Gauges } from './Gauges.tsx';
import { FITTED, type Lens } from './lens.ts';
import { LineView } from './LineView.tsx';

/** Each other seat's last play carries its initial, and the player's none. */
function lastPlays(game: Game): Map<Tile, string> {
  const plays = handOf(game).steps.flatMap(({ seat, action }) =>
    isPlay(action) ? [[seat, action.tile] as const] : [],
  );
  return new Map(
    [...new Map(plays)].map(([seat, tile]) => [
      tile,
      seat === YOU ? '' : game.players[seat]!.name[0]!,
    ]),
  );
}

interface Props extends Pick<ComponentProps<typeof LineView>, 'ghosts' | 'onGhost' | 'advice'> {
  readonly game: Game;
  /** The game as it was a frame ago, for what can wait. */
  readonly settled: Game;
  readonly lens: Lens;
  readonly onLens: (lens: Lens) => void;
}

export function Felt({ game, settled, lens, onLens, ...lineProps }: Props): ReactElement {
  const hand = handOf(game);
  const target = useRef<HTMLDivElement>(null);
  useGesture(
    {
      onDrag: ({ offset: [x, y], pinching, tap }) => pinching || tap || onLens({ ...lens, x, y }),
      onPinch: ({ offset: [zoom] }) => onLens(zoom === 1 ? FITTED : { ...lens, zoom }),
    },
    {
      target,
      drag: { from: [lens.x, lens.y], threshold: 12, pointer: { keys: false, capture: false } },
      pinch: { from: [lens.zoom, 0], scaleBounds: { min: 1, max: 3 } },
      eventOptions: { passive: false },
    },
  );
  return (
    <section className="felt" aria-label="The table">
      <div className="viewport" ref={target}>
        <div
          className={lens === FITTED ? 'lens fitted' : 'lens'}
          style={{ translate: `${lens.x}px ${lens.y}px`, scale: lens.zoom }}
        >
          <LineView
            key={dealKeyOf(game)}
            live
            line={hand.line}
            marks={lastPlays(settled)}
            {...lineProps}
          />
        </div>
      </div>
      <Gauges hand={handOf(settled)} />
    </section>
  );
}
