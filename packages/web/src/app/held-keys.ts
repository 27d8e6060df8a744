const MOVING_KEYS = /^(Tab|Arrow.*|Page.*)$/;
const TEXT_FIELDS = 'textarea, input:not([type=radio], [type=checkbox], [type=file])';

function mayRepeat({ key, target }: KeyboardEvent): boolean {
  if (MOVING_KEYS.test(key)) return true;
  const isTyping = target instanceof Element && target.matches(TEXT_FIELDS);
  return isTyping && key !== 'Enter' && key !== 'Escape';
}

/** The focus moves on to the next thing to do, so a held key would press that too. */
export function ignoreHeldKeys(): void {
  const ignore = (event: KeyboardEvent): void => {
    if (!event.repeat || mayRepeat(event)) return;
    event.preventDefault();
    event.stopImmediatePropagation();
  };
  addEventListener('keydown', ignore, { capture: true });
}
