import { describeReason, type Objection, type Reason } from './reasons.ts';

class ReasonedError extends Error {
  readonly reason: Reason;

  constructor(why: Reason | string = '', options?: ErrorOptions) {
    const reason: Reason = typeof why === 'string' ? { code: 'other', message: why } : why;
    super(describeReason(reason), options);
    this.reason = reason;
  }
}

/** An action that the rules do not allow. The message says why. */
export class IllegalAction extends ReasonedError {
  override readonly name = 'IllegalAction';
}

/** Input that cannot be used. It says nothing about whether anyone cheated. */
export class InputError extends ReasonedError {
  override readonly name = 'InputError';
}

/** An action in a view, counted from 0, that cannot have been taken. */
export function impossible(index: number, action: string, objection: Objection): InputError {
  return new InputError({ code: 'impossible', number: index + 1, action, objection });
}
