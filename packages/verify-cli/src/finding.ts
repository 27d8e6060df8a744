export const HOLDS = 0;
export const FALSE = 1;
export const UNUSABLE = 2;

/** The answer to one question, for people and for programs. */
export interface Finding {
  readonly status: typeof HOLDS | typeof FALSE | typeof UNUSABLE;
  readonly lines: readonly string[];
  readonly json: object;
}

export function unusable(message: string, file?: string): Finding {
  return {
    status: UNUSABLE,
    lines: [`${file ?? 'boneyard-verify'}: ${message}`],
    json: { ok: false, audited: false, file, error: message },
  };
}
