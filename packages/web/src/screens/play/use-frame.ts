import { useLingui } from '@lingui/react';
import { useRef, useState, type RefObject } from 'react';
import { MatchContext, stateName } from '../../match/context.ts';
import { useLargeScreen } from '../../ui/use-large-screen.ts';
import type { PanelName } from './exits.ts';

/** What the frame of the table and a game's own parts both need. */
export interface Frame {
  readonly root: RefObject<HTMLElement | null>;
  readonly state: string;
  /** Whether a result is on show. */
  readonly isOver: boolean;
  readonly isLarge: boolean;
  readonly panel?: PanelName;
  readonly onOpen: (panel: PanelName | undefined) => void;
}

export function useFrame(): Frame {
  // Names are worded outside components, so a new language must render everything again.
  useLingui();
  const state = MatchContext.useSelector(stateName);
  const [panel, onOpen] = useState<PanelName>();
  const isOver = state === 'handOver' || state === 'ready' || state === 'matchOver';
  return {
    root: useRef<HTMLElement>(null),
    state,
    isOver,
    isLarge: useLargeScreen(),
    panel,
    onOpen,
  };
}
