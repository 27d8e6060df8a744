import { roomFragment, type Kept, type RoomSession } from '@boneyard/client';
import type { Projection } from '@boneyard/dealer';
import type { RoomView } from '@boneyard/dealer/room';
import { useActor } from '@xstate/react';
import { useSelector } from '@xstate/store-react';
import { useState, type ReactElement } from 'react';
import { ErrorBoundary } from 'react-error-boundary';
import { ShareButtons } from '../../features/fairness/ShareButtons.tsx';
import { RoomProvider } from '../../features/rooms/RoomProvider.tsx';
import type { Connection } from '../../match/connection.ts';
import { visitMachine } from '../../match/connections/room-visit.ts';
import { connectToRoom } from '../../match/connections/room.ts';
import { useFragment } from '../../ui/back.ts';
import { Invitation, SeatOffer } from './Invitation.tsx';
import { Lobby } from './Lobby.tsx';
import { Opening, ShutOut } from './RoomStatus.tsx';

interface Props {
  /** The link that was opened. */
  readonly fragment: string;
  readonly renderTable: (connection: Connection) => ReactElement;
  /** The player would play the computer until someone comes. */
  readonly onMeanwhile: (lobby: RoomView, kept: Kept) => void;
  readonly onReload: () => void;
  readonly onLeave: () => void;
}

type InsideProps = Pick<Props, 'renderTable' | 'onMeanwhile' | 'onReload' | 'onLeave'> & {
  readonly session: RoomSession;
};

function Match({ session, first, renderTable }: InsideProps & { first: Projection }): ReactElement {
  const [connection] = useState(() => connectToRoom(session, first));
  return renderTable(connection);
}

function Inside(props: InsideProps): ReactElement {
  const { session, onMeanwhile, onReload, onLeave } = props;
  const state = useSelector(session.state, (now) => now);
  const { view } = state;
  if (!view) return <Opening isOffline={state.isOffline} onLeave={onLeave} />;
  const { match } = view;
  // A false view may be impossible to draw, and the alarm must still be raised over it.
  const broken = (
    <ShutOut
      trouble={{ code: 'malformed' }}
      onRetry={onReload}
      onReload={onReload}
      onLeave={onLeave}
    />
  );
  return (
    <RoomProvider
      session={session}
      state={state}
      view={view}
      evidence={match && <ShareButtons record={match.record} />}
      onLeave={onLeave}
    >
      <ErrorBoundary fallback={broken}>
        {view.phase === 'match' ? (
          <Match key={`${match!.id} ${match!.seat}`} first={match!} {...props} />
        ) : (
          <Lobby onMeanwhile={() => onMeanwhile(view, state.kept)} onLeave={onLeave} />
        )}
      </ErrorBoundary>
    </RoomProvider>
  );
}

/** Everything that a room's link leads to. The table itself is another screen's. */
export function RoomScreen(props: Props): ReactElement {
  const { fragment, onReload, onLeave } = props;
  const [visit, send] = useActor(visitMachine, { input: fragment });
  const { link, kept, preview, session, trouble } = visit.context;
  useFragment(link && !link.ticket ? roomFragment(link.room) : fragment);
  if (session) return <Inside session={session} {...props} />;
  if (visit.matches('shutOut')) {
    const retry = (): void => send({ type: 'retry' });
    return <ShutOut trouble={trouble!} onRetry={retry} onReload={onReload} onLeave={onLeave} />;
  }
  const isJoining = visit.matches('joining');
  if (!isJoining && !visit.matches('invited')) return <Opening onLeave={onLeave} />;
  const onJoin = (name: string): void => send({ type: 'join', name });
  const offer = { preview: preview!, trouble, isJoining, onJoin, onLeave };
  return link!.ticket ? (
    <SeatOffer {...offer} hasSeat={kept?.label?.isSeated ?? false} />
  ) : (
    <Invitation {...offer} />
  );
}
