import type { ReactNode } from 'react';

/** What a game puts into the frame that every table shares. */
export interface GameParts {
  /** The scores and the table. */
  readonly table: ReactNode;
  /** The bar and the rack. `note` is the coach's, where it has no room beside the table. */
  controls(note: ReactNode): ReactNode;
  readonly coach?: ReactNode;
  readonly tracker?: ReactNode;
  /** The game's own tool, among the others. */
  readonly tool: ReactNode;
  /** For screen readers. */
  readonly announcer: ReactNode;
  /** How a hand that has just ended is called. */
  readonly moment?: 'domino' | 'capicua' | 'lock';
  /** What a result says beside its headline. */
  readonly ending?: { readonly call?: string; readonly gain?: number; readonly why?: string };
  readonly sums: ReactNode;
  readonly scoreSheet: ReactNode;
  readonly history: ReactNode;
}
