/** The player's own calendar date at a moment, as `2027-01-31`. */
export function dateAt(time: number): string {
  return new Date(time - new Date(time).getTimezoneOffset() * 60_000).toISOString().slice(0, 10);
}

export function today(): string {
  return dateAt(Date.now());
}
