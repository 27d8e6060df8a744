import type { Trouble } from '@boneyard/client';
import { nameRefusal, tidyName, type RoomPreview } from '@boneyard/dealer/room';
import { tableOf } from '@boneyard/engine';
import { Trans, useLingui } from '@lingui/react/macro';
import { useId, useState, type ReactElement, type ReactNode } from 'react';
import { NameField } from '../../features/rooms/NameField.tsx';
import { termsOf } from '../../features/rooms/terms.ts';
import { troubleText } from '../../features/rooms/troubles.ts';
import { formatList } from '../../i18n/formats.ts';
import { isolate } from '../../i18n/isolate.ts';
import { tableName } from '../../i18n/tables.ts';
import { changeSettings, getSettings } from '../../services/settings.ts';
import { GuardedButton } from '../../ui/GuardedButton.tsx';
import { Card } from './Card.tsx';
import { ScreenLayout } from '../../ui/ScreenLayout.tsx';

interface Props {
  readonly preview: RoomPreview;
  readonly trouble?: Trouble;
  readonly isJoining: boolean;
  readonly onJoin: (name: string) => void;
  readonly onLeave: () => void;
}

interface EntranceProps extends Props {
  readonly footer: ReactNode;
  readonly children: ReactNode;
}

/** A room from outside: who is there, what they play, and why the last try to enter failed. */
function Entrance({ preview, trouble, footer, children, onLeave }: EntranceProps): ReactElement {
  const { t } = useLingui();
  const { names, setup } = preview;
  const people = formatList(names.filter(Boolean).map(isolate));
  const company = (
    <Card>
      <h2>{people ? t`Dominoes with ${people}` : t`Come and play dominoes.`}</h2>
      <p>
        {tableName(tableOf(setup))} · {termsOf(setup)}
      </p>
    </Card>
  );
  return (
    <ScreenLayout state="lobby" title="Boneyard" onLeave={onLeave} scene={company} footer={footer}>
      {children}
      <p className="wrong" role="alert">
        {trouble && troubleText(trouble)}
      </p>
    </ScreenLayout>
  );
}

/** What someone who was sent a room's link sees first. */
export function Invitation(props: Props): ReactElement {
  const { preview, isJoining, onJoin } = props;
  const { t } = useLingui();
  const form = useId();
  const [name, setName] = useState(getSettings().name);
  function join(): void {
    void changeSettings({ name: tidyName(name) });
    onJoin(name);
  }
  const inMatch = preview.isOver
    ? t`The match has ended, so you will watch unless the host gives you a seat in the next.`
    : t`A match is under way, so you will watch. Inside, you can ask for a seat that the computer plays.`;
  const watching =
    preview.phase === 'lobby'
      ? t`The seats are taken, so you will watch unless the host gives you one.`
      : inMatch;
  return (
    <Entrance
      {...props}
      footer={
        <button
          className="primary large"
          form={form}
          disabled={isJoining || nameRefusal(name) !== undefined}
        >
          <Trans>Join</Trans>
        </button>
      }
    >
      <p>{preview.hasFreeSeat ? t`A seat is waiting for you. You need no account.` : watching}</p>
      <form id={form} action={join}>
        <NameField label={t`Your name`} value={name} enterKeyHint="go" onChange={setName} />
      </form>
    </Entrance>
  );
}

/** What the link that moves a seat opens. Nothing moves until it is confirmed. */
export function SeatOffer(props: Props & { readonly hasSeat: boolean }): ReactElement {
  const { isJoining, hasSeat, onJoin } = props;
  return (
    <Entrance
      {...props}
      footer={
        <GuardedButton className="primary large" disabled={isJoining} onClick={() => onJoin('')}>
          <Trans>Move my seat here</Trans>
        </GuardedButton>
      }
    >
      <p>
        <Trans>This link brings your seat to this device. The other device then loses it.</Trans>
      </p>
      {hasSeat && (
        <p className="wrong">
          <Trans>This device already has a seat in the room, and will lose that one.</Trans>
        </p>
      )}
    </Entrance>
  );
}
