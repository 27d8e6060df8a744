import { useMediaQuery } from 'usehooks-ts';

/** A tablet or a desktop. The style sheets use the same query. */
export const LARGE_SCREEN = '(min-width: 700px) and (min-height: 700px)';

export function useLargeScreen(): boolean {
  return useMediaQuery(LARGE_SCREEN);
}
