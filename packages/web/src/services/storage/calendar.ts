import { useSyncExternalStore } from 'react';

const MINUTE_MS = 60_000;
/** Kiribati's, the first clocks to reach each date. */
const EARLIEST_ZONE_MS = 14 * 60 * MINUTE_MS;

const dateInUtc = (time: number): string => new Date(time).toISOString().slice(0, 10);

/** The player's own calendar date, as `2027-01-31`. */
export function today(): string {
  return dateInUtc(Date.now() - new Date().getTimezoneOffset() * MINUTE_MS);
}

/** A timer set for midnight would be late after a phone's sleep. */
function everySecond(look: () => void): () => void {
  const timer = setInterval(look, 1000);
  return () => clearInterval(timer);
}

export function useToday(): string {
  return useSyncExternalStore(everySecond, today);
}

/** Whether a date has yet to begin anywhere in the world. */
export function isEarly(date: string, time = Date.now()): boolean {
  return date > dateInUtc(time + EARLIEST_ZONE_MS);
}
