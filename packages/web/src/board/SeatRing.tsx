import type { ReactElement, ReactNode } from 'react';
import { placeOf } from './seating.ts';
import { SeatPlate, type ShownSeat } from './SeatPlate.tsx';
import './SeatRing.css';

interface Props {
  readonly seats: readonly ShownSeat[];
  /** The seat at the near edge. */
  readonly near: number;
  /** Whether a rack or a curtain stands for the near seat. */
  readonly hidesNear: boolean;
  readonly playsRight: boolean;
  /** The boneyard and the count, which take the room that the seats leave. */
  readonly stock?: ReactNode;
  readonly stake?: ReactNode;
  readonly children: ReactNode;
}

/** The seats round the felt, in the order of play. */
export function SeatRing(props: Props): ReactElement {
  const { seats, near, hidesNear, playsRight, stock, stake, children } = props;
  const plates = seats
    .map((_, index) => (near + index) % seats.length)
    .filter((seat) => seat !== near || !hidesNear)
    .map((seat) => (
      <SeatPlate
        key={seat}
        {...seats[seat]!}
        seat={seat}
        place={placeOf(seat, seats.length, near, playsRight)}
      />
    ));
  return (
    <div className="seat-ring">
      <div className="ring-grid" data-seats={seats.length}>
        {plates}
        <div className="ring-stock">{stock}</div>
        <div className="ring-stake">{stake}</div>
        <div className="ring-centre">{children}</div>
      </div>
    </div>
  );
}
