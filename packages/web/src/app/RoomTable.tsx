import type { ReactElement } from 'react';
import {
  RematchButton,
  ResultNote,
  RoomOptions,
  WaitingForHand,
} from '../features/rooms/AtTable.tsx';
import { Checks } from '../features/rooms/Checks.tsx';
import { SeatPresence } from '../features/rooms/Presence.tsx';
import { Strip } from '../features/rooms/Strip.tsx';
import { TalkButton } from '../features/rooms/Talk.tsx';
import { RoomScreen } from '../screens/lobby/RoomScreen.tsx';
import type { PlayExtras } from '../screens/play/extras.ts';
import { PlayScreen } from '../screens/play/PlayScreen.tsx';
import { playMeanwhile } from './meanwhile.ts';
import { leave, start } from './navigation.ts';
import { reloadToNewest } from './updates.ts';

const EXTRAS: PlayExtras = {
  seatStatus: (seat) => <SeatPresence seat={seat} />,
  banner: <Strip />,
  talk: <TalkButton />,
  options: <RoomOptions />,
  fair: <Checks />,
  resultNote: <ResultNote />,
  resultButtons: <RematchButton />,
  waitingFor: <WaitingForHand />,
};

/** A room: its own screens, and the table with the room's parts on it. */
export function RoomTable({ fragment }: { readonly fragment: string }): ReactElement {
  return (
    <RoomScreen
      key={fragment}
      fragment={fragment}
      onMeanwhile={playMeanwhile}
      onReload={() => void reloadToNewest()}
      onLeave={leave}
      renderTable={(connection) => (
        <PlayScreen
          connection={connection}
          extras={EXTRAS}
          onLeave={leave}
          onStart={(request) => void start(request)}
        />
      )}
    />
  );
}
