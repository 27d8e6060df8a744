export const endsOf = (tile: string): [number, number] =>
  tile.split('-').map(Number) as [number, number];

export function pipsOf(tile: string): number {
  const [high, low] = endsOf(tile);
  return high + low;
}

export function otherEnd(tile: string, pip: number): number {
  return pipsOf(tile) - pip;
}
