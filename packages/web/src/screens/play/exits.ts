import type { MatchRequest } from '../../match/connections/local.ts';

/** The ways out of a match. */
export interface ExitProps {
  readonly onLeave: () => void;
  readonly onStart: (request: MatchRequest) => void;
}

/** The panels that open over the table. */
export type PanelName =
  'options' | 'scores' | 'plays' | 'fair' | 'review' | 'holds' | 'help' | 'settings';
