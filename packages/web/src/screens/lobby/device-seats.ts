// Who sits where on a shared device.

import { isLevel, type Level } from '@boneyard/ai-wasm/levels';
import { distinctName, nameRefusal } from '@boneyard/dealer/room';
import { getRecord, getResults } from '../../services/storage/index.ts';

/** A seat with a level is a computer's. It keeps its name, in case a person takes it again. */
export interface DeviceSeat {
  readonly name: string;
  readonly level?: Level;
}

export const FEWEST_PEOPLE = 2;
const RESULTS_SEARCHED = 50;

/** The seats of the last match on this device, so that a family types its names once. */
export async function lastSeats(): Promise<DeviceSeat[] | undefined> {
  const last = (await getResults(RESULTS_SEARCHED)).find(({ mode }) => mode === 'device');
  const record = last && (await getRecord(last.id));
  return record?.players.map(({ name, bot = '' }) =>
    isLevel(bot) ? { name: '', level: bot } : { name },
  );
}

/** Each person's name as the table will show it. A computer has none. */
export function namesAt(seats: readonly DeviceSeat[]): (string | undefined)[] {
  const earlier: { name: string }[] = [];
  return seats.map(({ name: typed, level }) => {
    if (level) return undefined;
    const name = nameRefusal(typed) ? '' : distinctName(typed, earlier);
    earlier.push({ name });
    return name;
  });
}

/** Fits the seats chosen so far to a table. Its first two are people's, and the rest computers'. */
export function seatsAt(count: number, chosen: readonly DeviceSeat[], level: Level): DeviceSeat[] {
  return Array.from(
    { length: count },
    (_, seat) => chosen[seat] ?? (seat < FEWEST_PEOPLE ? { name: '' } : { name: '', level }),
  );
}
