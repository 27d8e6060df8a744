import { useEventListener } from 'usehooks-ts';

/** A key presses the button whose `aria-keyshortcuts` it is, unless a panel or a field has the keys. */
export function useShortcuts(): void {
  useEventListener('keydown', (event) => {
    const { key, altKey, ctrlKey, metaKey, target } = event;
    if (altKey || ctrlKey || metaKey || !/^\w+$/.test(key)) return;
    if ((target as Element).closest('input') || document.querySelector('dialog[open]')) return;
    const button = document.querySelector<HTMLElement>(`[aria-keyshortcuts="${key}" i]`);
    if (button) event.preventDefault();
    button?.click();
  });
}
