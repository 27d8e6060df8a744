import { useLingui } from '@lingui/react';
import { useSelector } from '@xstate/store-react';
import { Suspense, useDeferredValue, type ReactElement } from 'react';
import { ErrorBoundary } from 'react-error-boundary';
import { MenuScreen } from '../screens/menu/MenuScreen.tsx';
import { Deferred } from '../ui/Deferred.tsx';
import { lazyNamed } from '../ui/lazy-named.ts';
import { Notices } from '../ui/Notices.tsx';
import { Crash } from './Crash.tsx';
import { closeOpened, opened, openRecord } from './links.ts';
import {
  clash,
  followLink,
  giveUp,
  leave,
  loadPlayScreen,
  resume,
  screen,
  show,
  start,
  type Screen,
} from './navigation.ts';

const PlayScreen = lazyNamed('PlayScreen', loadPlayScreen);
const DeviceScreen = lazyNamed('DeviceScreen', () => import('../screens/lobby/DeviceScreen.tsx'));
const PadScreen = lazyNamed('PadScreen', () => import('../screens/pad/PadScreen.tsx'));
const openPad = (id: string): void => show({ kind: 'pad', id });
const StudyScreen = lazyNamed('StudyScreen', () => import('../screens/study/StudyScreen.tsx'));
const PuzzleScreen = lazyNamed('PuzzleScreen', () => import('../screens/puzzles/PuzzleScreen.tsx'));
const RoomTable = lazyNamed('RoomTable', () => import('./RoomTable.tsx'));
const OpenedPanel = lazyNamed('OpenedPanel', () => import('./OpenedPanel.tsx'));
const ClashPanel = lazyNamed('ClashPanel', () => import('./ClashPanel.tsx'));

function Shown({ shown }: { readonly shown: Screen }): ReactElement {
  switch (shown.kind) {
    case 'menu':
      return (
        <MenuScreen
          onStart={(request) => void start(request)}
          onResume={(id) => void resume(id)}
          onGiveUp={(id) => void giveUp(id)}
          onOpen={openRecord}
          onLink={followLink}
          onPad={openPad}
          onDevice={() => show({ kind: 'device' })}
        />
      );
    case 'device':
      return <DeviceScreen onStart={(request) => void start(request)} onLeave={leave} />;
    case 'pad':
      return <PadScreen id={shown.id} onOpen={openPad} onLeave={leave} />;
    case 'study':
      return (
        <StudyScreen
          key={shown.fragment}
          fragment={shown.fragment}
          onStart={(request) => void start(request)}
          onLeave={leave}
        />
      );
    case 'puzzles':
      return <PuzzleScreen key={shown.fragment} fragment={shown.fragment} onLeave={leave} />;
    case 'room':
      return <RoomTable fragment={shown.fragment} />;
    case 'match':
      return (
        <PlayScreen
          connection={shown.connection}
          onLeave={leave}
          onStart={(request) => void start(request)}
        />
      );
  }
}

function Screens(): ReactElement {
  // Deferred, so that the menu stays on show until the next screen is ready.
  const shown = useDeferredValue<Screen | null>(
    useSelector(screen, (now) => now),
    null,
  );
  const what = useSelector(opened, (now) => now);
  const clashing = useSelector(clash, (now) => now);
  return (
    <>
      <Suspense>{shown && <Shown shown={shown} />}</Suspense>
      <Deferred onClose={closeOpened}>{what && <OpenedPanel what={what} />}</Deferred>
      <Deferred onClose={() => clash.set(undefined)}>
        {clashing && <ClashPanel {...clashing} />}
      </Deferred>
    </>
  );
}

export function App(): ReactElement {
  // Words made outside a component do not follow a change of language unless all is rendered again.
  useLingui();
  return (
    <div className="app">
      <Notices />
      <ErrorBoundary FallbackComponent={Crash}>
        <Screens />
      </ErrorBoundary>
    </div>
  );
}
