import { LEVELS, type Level } from '@boneyard/ai-wasm/levels';
import type { Projection } from '@boneyard/dealer';
import { seatsOf, sideOf, tableOf, type AnyTable } from '@boneyard/engine';

/** The level in each seat but the people's. A weak partner would make an easy match harder. */
export function levelsAt(table: AnyTable, level: Level, people = [0]): (Level | undefined)[] {
  const sides = people.map((seat) => sideOf(table, seat));
  return seatsOf(table).map((seat) =>
    people.includes(seat) ? undefined : sides.includes(sideOf(table, seat)) ? 'hard' : level,
  );
}

/** The seats against the first person's side. */
function opposingSeatsOf(projection: Projection): number[] {
  const table = tableOf(projection);
  const first = projection.seats.findIndex(({ computer }) => !computer);
  // In a room, the only person may have lent their seat to a computer.
  const person = first < 0 ? projection.seat! : first;
  return seatsOf(table).filter((seat) => sideOf(table, seat) !== sideOf(table, person));
}

/** The opponents' level as the player chose it, even if Medium has since taken its place. */
export function chosenLevelOf(projection: Projection): Level | undefined {
  const bots = opposingSeatsOf(projection).map((seat) => projection.seats[seat]!.computer?.bot);
  return LEVELS.find((level) => bots.includes(level));
}

/** The weakest level that has played against the first person's side. */
export function opposingLevelOf(projection: Projection): Level | undefined {
  const { seats, record } = projection;
  const bots = opposingSeatsOf(projection).flatMap((seat) => {
    const player = record.players[seat]!;
    return [seats[seat]!.computer, player, ...(player.changes ?? [])].map((stint) => stint?.bot);
  });
  return LEVELS.find((level) => bots.includes(level));
}
