import { type Tile } from '@boneyard/engine';
import type { ReactElement, Ref } from 'react';
import { useEventListener } from 'usehooks-ts';
import { Rack } from '../../../board/Rack.tsx';
import { MatchContext } from '../../../match/context.ts';
import { useSettings } from '../../../services/settings.ts';
import type { LineProps } from './situation.ts';
import { legalPlays, useHint } from './use-ghosts.ts';

interface Props extends LineProps {
  readonly tiles: readonly Tile[];
  readonly rulerRef: Ref<HTMLElement>;
}

/** The rack, joined to the statechart. A watcher has none. */
export function OwnTiles({ situation, tiles, rulerRef }: Props): ReactElement | undefined {
  const { send } = MatchContext.useActorRef();
  const isChoosing = MatchContext.useSelector((state) => state.matches({ yourTurn: 'choosing' }));
  const isDealing = MatchContext.useSelector((state) => state.matches('dealing'));
  const lifted = MatchContext.useSelector(({ context }) => context.lifted);
  const hint = useHint();
  const { confirm } = useSettings();
  useEventListener('keydown', ({ key }) => key === 'Escape' && send({ type: 'putDown' }));

  if (situation.seat === undefined) {
    // A shared device keeps the rack's room, so that the line does not jump between turns.
    return situation.traits.sharesDevice ? <div className="rack" /> : undefined;
  }
  const plays = isChoosing ? legalPlays(situation) : [];
  function tap(tile: Tile): void {
    const [play, another] = plays.filter((each) => each.tile === tile);
    if (!play || tile === lifted) send({ type: 'putDown' });
    else send(another || confirm ? { type: 'lift', tile } : { type: 'lay', play });
  }
  return (
    <Rack
      tiles={tiles}
      playable={plays.map((play) => play.tile)}
      lifted={lifted}
      hinted={hint?.tile}
      dealing={isDealing}
      rulerRef={rulerRef}
      onTap={tap}
      onLift={(tile) => send({ type: 'lift', tile })}
      onDrop={(play) => send(play ? { type: 'lay', play } : { type: 'putDown' })}
    />
  );
}
