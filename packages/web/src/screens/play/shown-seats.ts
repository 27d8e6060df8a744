import { sideOf } from '@boneyard/engine';
import type { ShownSeat } from '../../board/SeatPlate.tsx';
import { levelName } from '../../i18n/names.ts';
import type { Situation } from './situation.ts';

export function shownSeats(situation: Situation): ShownSeat[] {
  const { game, hand, steps, turns, viewer, result } = situation;
  const opener = steps.find(({ action }) => action.kind === 'open')?.seat;
  return situation.seats.map(({ computer }, seat) => ({
    name: situation.seatName(seat),
    face: situation.faceOf(seat),
    level: computer && levelName(computer.bot),
    tiles: hand.sizes[seat]!,
    turns: turns.filter((turn) => turn.seat === seat),
    isPartner: seat !== viewer && situation.isOurs(sideOf(game, seat)),
    isOpener: seat === opener,
    isToMove: seat === hand.turn && !hand.outcome && !result,
  }));
}
