import { useMediaQuery } from 'usehooks-ts';

/** A tablet or a desktop. The style sheets use the same query. */
export function useLargeScreen(): boolean {
  return useMediaQuery('(min-width: 700px) and (min-height: 700px)');
}
