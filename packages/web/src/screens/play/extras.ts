import type { ReactNode } from 'react';

/** The parts of the screen that a room fills in. */
export interface PlayExtras {
  /** On a seat's plate: a dot or a word. */
  readonly seatStatus?: (seat: number) => ReactNode;
  /** A row at the top of the dock, for a lost connection, a clock or a phrase. */
  readonly banner?: ReactNode;
  /** A button among the tools: an icon over a label. */
  readonly talk?: ReactNode;
  /** At the top of the Options panel. */
  readonly options?: ReactNode;
  /** In the Fair shuffle panel: what this browser has checked. */
  readonly fair?: ReactNode;
  /** Under a result's headline, for a tally or what the checks found. */
  readonly resultNote?: ReactNode;
  /** In place of Rematch. */
  readonly resultButtons?: ReactNode;
  /** In place of "Waiting for the others", once Next hand is pressed. */
  readonly waitingFor?: ReactNode;
}
