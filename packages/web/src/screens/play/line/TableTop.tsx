import type { ReactElement } from 'react';
import { Felt } from '../../../board/Felt.tsx';
import { SeatRing } from '../../../board/SeatRing.tsx';
import { MatchContext } from '../../../match/context.ts';
import { dealKeyOf } from '../../../match/turn.ts';
import { useSettings } from '../../../services/settings.ts';
import type { PlayExtras } from '../extras.ts';
import { StakeGauge, StockGauge } from './Gauges.tsx';
import { shownSeats } from '../shown-seats.ts';
import type { LineProps } from './situation.ts';
import { useGhosts, useHint } from './use-ghosts.ts';

interface Props extends LineProps {
  readonly isZoomed: boolean;
  /** A result shows every seat, so their plates give their room to the line. */
  readonly isOver: boolean;
  readonly extras: PlayExtras;
  /** The width of a tile in the rack, where the line's must not be larger. */
  readonly ceiling?: number;
  readonly onSeat?: () => void;
}

/** The line, with the other seats round it. */
export function TableTop({
  situation,
  isZoomed,
  isOver,
  extras,
  ceiling,
  onSeat,
}: Props): ReactElement {
  const { game, line, seat: own, traits, near } = situation;
  const { send } = MatchContext.useActorRef();
  const hint = useHint();
  const { tileSize } = useSettings();
  const seats = shownSeats(situation).map((shown, seat) => ({
    ...shown,
    onTap: situation.hand.outcome ? undefined : onSeat,
    status: extras.seatStatus?.(seat),
  }));
  return (
    <div className="table-top">
      <SeatRing
        seats={isOver ? [] : seats}
        near={near}
        hidesNear={own !== undefined || Boolean(traits.sharesDevice)}
        playsRight={Boolean(game.playsRight)}
        stock={!isOver && <StockGauge situation={situation} />}
        stake={!isOver && <StakeGauge situation={situation} />}
      >
        <Felt
          key={dealKeyOf(situation)}
          line={line}
          table={game}
          ghosts={useGhosts(situation)}
          onPlay={(play) => send({ type: 'lay', play })}
          suggestion={hint}
          tileSize={tileSize}
          zoomed={isZoomed}
          isFinished={isOver}
          ceiling={ceiling}
        />
      </SeatRing>
    </div>
  );
}
