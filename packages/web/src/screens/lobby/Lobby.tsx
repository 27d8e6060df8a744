import type { Projection } from '@boneyard/dealer';
import { nameRefusal, personIn, tidyName } from '@boneyard/dealer/room';
import { Trans, useLingui } from '@lingui/react/macro';
import { ShieldCheck, Users } from 'lucide-react';
import { useState, type ReactElement } from 'react';
import { useDebounceCallback } from 'usehooks-ts';
import { Fingerprint } from '../../features/fairness/Fingerprint.tsx';
import { Limits } from '../../features/rooms/Checks.tsx';
import { useRoom, useServerTime } from '../../features/rooms/context.ts';
import { Invite } from '../../features/rooms/Invite.tsx';
import { NameField } from '../../features/rooms/NameField.tsx';
import { startAdvice, startObstacle } from '../../features/rooms/next-match.ts';
import {
  formatCountdown,
  isHere,
  nameOf,
  namesOf,
  watchersOf,
} from '../../features/rooms/people.ts';
import { RoomCode } from '../../features/rooms/RoomCode.tsx';
import { TroubleStrip } from '../../features/rooms/Strip.tsx';
import { TalkButton } from '../../features/rooms/Talk.tsx';
import { offersOpenTables } from '../../services/rooms/socket.ts';
import { changeSettings } from '../../services/settings.ts';
import { Deferred } from '../../ui/Deferred.tsx';
import { GuardedButton } from '../../ui/GuardedButton.tsx';
import { lazyNamed } from '../../ui/lazy-named.ts';
import { Panel } from '../../ui/Panel.tsx';
import { ScreenLayout } from '../../ui/ScreenLayout.tsx';
import { Switch } from '../../ui/Switch.tsx';
import { RoomSeats } from './RoomSeats.tsx';

const ReviewPanel = lazyNamed('ReviewPanel', () => import('../../features/review/ReviewPanel.tsx'));

const TYPING_MS = 500;

function OwnName(): ReactElement {
  const { t } = useLingui();
  const { me, ask } = useRoom();
  const [draft, setDraft] = useState<string>();
  // The first render's `ask` serves for all, so that a pending rename outlasts each new view.
  const [rename] = useState(() => (name: string) => {
    if (nameRefusal(name)) return;
    void changeSettings({ name: tidyName(name) });
    void ask({ type: 'rename', name });
  });
  const renameSoon = useDebounceCallback(rename, TYPING_MS);
  return (
    <div className="own-name">
      <NameField
        label={t`Your name`}
        value={draft ?? me.name}
        onChange={(name) => {
          setDraft(name);
          renameSoon(name);
        }}
        onBlur={renameSoon.flush}
      />
    </div>
  );
}

function LastMatch({ record, seat }: Projection): ReactElement {
  const [isOpen, setOpen] = useState(false);
  const close = (): void => setOpen(false);
  return (
    <>
      <button className="quiet" aria-haspopup="dialog" onClick={() => setOpen(true)}>
        <Trans>Review the last match</Trans>
      </button>
      <Deferred onClose={close}>
        {isOpen && <ReviewPanel record={record} seat={seat} onClose={close} />}
      </Deferred>
    </>
  );
}

function Openness(): ReactElement {
  const { t } = useLingui();
  const { view, isHost, ask } = useRoom();
  const canChoose = isHost && (view.isOpen || offersOpenTables());
  return (
    <div hidden={!canChoose && !view.isOpen}>
      {canChoose && (
        <Switch
          label={t`Anyone may join`}
          on={view.isOpen}
          onChange={(isOpen) => void ask({ type: 'setOpen', isOpen })}
        />
      )}
      <p className="aside">
        <Trans>Names at an open table are public.</Trans>
      </p>
    </div>
  );
}

function Arranging(): ReactElement {
  const { t } = useLingui();
  const { view } = useRoom();
  const names = namesOf(view.missing);
  const watchers = namesOf(watchersOf(view).filter(isHere));
  return (
    <>
      <p className="wrong" role="alert">
        {names &&
          t`The match did not start: no part of the cut came from ${names}. The next try has a new seal.`}
      </p>
      <OwnName />
      <RoomCode />
      <Invite />
      <Openness />
      {view.match && <LastMatch {...view.match} />}
      {watchers && <p className="aside">{t`Watching: ${watchers}`}</p>}
    </>
  );
}

/** For someone who waits for more people. */
function Meanwhile({ onClick }: { readonly onClick: () => void }): ReactElement | undefined {
  const { view, me } = useRoom();
  const hasFreeSeat = view.computers.some((level, seat) => !level && !personIn(view, seat));
  if (!hasFreeSeat || me.seat === undefined) return undefined;
  return (
    <button className="quiet" onClick={onClick}>
      <Trans>Play the computer meanwhile</Trans>
    </button>
  );
}

function Start(): ReactElement {
  const { t } = useLingui();
  const { view, isHost, isOffline, ask } = useRoom();
  const host = view.people.find(({ id }) => id === view.host);
  const name = host && nameOf(host);
  if (!isHost) return <output>{name && t`Waiting for ${name} to start…`}</output>;
  const obstacle = startObstacle(view);
  return (
    <>
      <p className="aside">{obstacle ?? startAdvice(view)}</p>
      <GuardedButton
        className="primary large"
        disabled={isOffline || obstacle !== undefined}
        onClick={() => void ask({ type: 'start' })}
      >
        <Trans>Start</Trans>
      </GuardedButton>
    </>
  );
}

function Cutting(): ReactElement {
  const { t } = useLingui();
  const { view } = useRoom();
  const now = useServerTime();
  const names = namesOf(view.cut?.awaited.flatMap((seat) => personIn(view, seat) ?? []) ?? []);
  return (
    <>
      <Fingerprint name={t`Seal`} copyLabel={t`Copy seal`} value={view.cut?.seal ?? ''} />
      <p className="aside">
        <Trans>The deals are sealed. Each player’s browser now adds its part of the cut.</Trans>
      </p>
      <output>
        {names ? t`Waiting for ${names}…` : t`Shuffling…`}
        {view.deadline !== undefined && (
          <span role="timer">{formatCountdown(view.deadline - now)}</span>
        )}
      </output>
    </>
  );
}

interface Props {
  readonly onMeanwhile: () => void;
  readonly onLeave: () => void;
}

/** A room before its match: while the host arranges it, and while the cut is made. */
export function Lobby({ onMeanwhile, onLeave }: Props): ReactElement {
  const { t } = useLingui();
  const { view, open } = useRoom();
  const [isExplained, setExplained] = useState(false);
  const isCutting = view.phase === 'cut';
  // The wait for strangers may be long, so there the offer stays in view.
  const meanwhile = !isCutting && <Meanwhile onClick={onMeanwhile} />;
  return (
    <ScreenLayout
      state={isCutting ? 'cut' : 'lobby'}
      title={t`Room`}
      onLeave={onLeave}
      tools={
        <>
          <TalkButton />
          <button onClick={() => open('people')}>
            <Users /> <Trans>People</Trans>
          </button>
          <button onClick={() => setExplained(true)}>
            <ShieldCheck /> <Trans>Fair shuffle</Trans>
          </button>
        </>
      }
      scene={<RoomSeats />}
      footer={
        isCutting ? (
          <Cutting />
        ) : (
          <>
            {view.isOpen && meanwhile}
            <Start />
          </>
        )
      }
    >
      <TroubleStrip />
      {!isCutting && <Arranging />}
      {!view.isOpen && meanwhile}
      {isExplained && (
        <Panel title={t`Fair shuffle`} onClose={() => setExplained(false)}>
          <p>
            <Trans>
              The server seals every deal before the match. Then each player’s browser adds a secret
              part to the cut, which changes them all. After each hand your browser deals it again,
              and warns you if anything differs.
            </Trans>
          </p>
          <Limits />
        </Panel>
      )}
    </ScreenLayout>
  );
}
