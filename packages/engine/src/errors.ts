/** An action that the rules do not allow. The message says why. */
export class IllegalAction extends Error {
  override readonly name = 'IllegalAction';
}

/** Input that cannot be used. It says nothing about whether anyone cheated. */
export class InputError extends Error {
  override readonly name = 'InputError';
}

const QUOTE_LIMIT = 60;

/** Someone's text, shortened and quoted for a message. */
export function quote(text: string): string {
  return JSON.stringify(text.length > QUOTE_LIMIT ? `${text.slice(0, QUOTE_LIMIT)}…` : text);
}
