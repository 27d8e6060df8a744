import { PHRASES, isPlaying, type Phrase, type RoomView } from '@boneyard/dealer/room';
import { i18n, type MessageDescriptor } from '@lingui/core';
import { msg } from '@lingui/core/macro';
import { Trans, useLingui } from '@lingui/react/macro';
import { MessageCircle, MessageCircleOff } from 'lucide-react';
import type { ReactElement } from 'react';
import { changeSettings, useSettings } from '../../services/settings.ts';
import { Panel } from '../../ui/Panel.tsx';
import { Switch } from '../../ui/Switch.tsx';
import { useRoom, useServerTime } from './context.ts';
import './Talk.css';
import { troubleText } from './troubles.ts';

const SHOWN_MS = 6000;

const TEXTS: Record<Phrase, MessageDescriptor> = {
  hello: msg`Hello!`,
  goodLuck: msg`Good luck!`,
  nicePlay: msg`Nice play!`,
  oops: msg`Oops!`,
  thanks: msg`Thanks!`,
  oneMoment: msg`One moment…`,
  yourTurn: msg`Your turn!`,
  goodGame: msg`Good game!`,
};

export const phraseText = (phrase: Phrase): string => i18n._(TEXTS[phrase]);

/** What has just been said, newest last. Someone who has muted talk sees only their own. */
export function useTalk(): RoomView['talk'] {
  const { view } = useRoom();
  const { muted } = useSettings();
  const now = useServerTime();
  return view.talk.filter(
    ({ time, person, phrase }) =>
      now - time < SHOWN_MS && PHRASES.includes(phrase) && (!muted || person === view.you),
  );
}

export function TalkButton(): ReactElement {
  const { open } = useRoom();
  return (
    <button onClick={() => open('talk')}>
      {useSettings().muted ? <MessageCircleOff /> : <MessageCircle />}
      <Trans>Talk</Trans>
    </button>
  );
}

export function TalkPanel({ onClose }: { readonly onClose: () => void }): ReactElement {
  const { t } = useLingui();
  const { view, me, ask, isOffline } = useRoom();
  function say(phrase: Phrase): void {
    void ask({ type: 'say', phrase });
    onClose();
  }
  return (
    <Panel title={t`Talk`} onClose={onClose}>
      <Switch
        label={t`Mute the others`}
        on={useSettings().muted}
        onChange={(muted) => void changeSettings({ muted })}
      />
      {!view.canTalk && (
        <p className="aside">{troubleText({ code: isPlaying(me) ? 'noTalk' : 'noSeat' })}</p>
      )}
      <div className="phrases">
        {PHRASES.map((phrase) => (
          <button
            key={phrase}
            className="quiet"
            disabled={!view.canTalk || isOffline}
            onClick={() => say(phrase)}
          >
            {phraseText(phrase)}
          </button>
        ))}
      </div>
    </Panel>
  );
}
