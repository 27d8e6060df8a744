/** This page's address, with a query or a fragment in place of its own. */
export function addressOf(ending = ''): string {
  return location.origin + location.pathname + ending;
}
