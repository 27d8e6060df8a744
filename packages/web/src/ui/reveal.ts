/** A ref for what appears under a button, which on a short screen may be out of view. */
export function reveal(element: HTMLElement | null): void {
  element?.scrollIntoView({ block: 'nearest' });
}
