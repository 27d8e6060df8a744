import type { RoomRefusalCode } from '@boneyard/dealer/room';

/** A server's refusal, or a reason that the client found for itself. */
export interface Trouble {
  readonly code: RoomRefusalCode | 'unreachable' | 'noServer' | 'badLink' | 'cannotStore';
  /** The server's, for a programmer. */
  readonly message?: string;
  readonly wait?: number;
}

export type Reply<Result> =
  (Result & { readonly refusal?: undefined }) | { readonly refusal: Trouble };

/** Whether a secret or a ticket that was good opens its room no longer, and never will again. */
export function isSpent({ code }: Trouble): boolean {
  return ['left', 'removed', 'moved', 'replaced', 'lapsed'].includes(code);
}

/** Whether a refusal says that this secret has no place in its room. */
export function isGone(trouble: Trouble): boolean {
  return isSpent(trouble) || trouble.code === 'noRoom' || trouble.code === 'wrongSecret';
}
