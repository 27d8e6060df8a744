import { roomFragment, type Trouble } from '@boneyard/client';
import { parseCode } from '@boneyard/dealer/room';
import { Trans } from '@lingui/react/macro';
import { useActionState, useId, useState, type ReactElement } from 'react';
import { askOnce } from '../../services/rooms/socket.ts';
import { troubleText } from './troubles.ts';

/** Leads from a code to its room's invitation. */
export function CodeField({
  onRoom,
}: {
  readonly onRoom: (fragment: string) => void;
}): ReactElement {
  const id = useId();
  const [typed, setTyped] = useState('');
  const [trouble, go, isAsking] = useActionState(async (): Promise<Trouble | undefined> => {
    const code = parseCode(typed);
    if (!code) return { code: 'noCode' };
    const reply = await askOnce('lookUp', { code });
    if (!reply.refusal) onRoom(roomFragment(reply.room));
    return reply.refusal;
  }, undefined);
  return (
    <form className="labelled code-field" action={go}>
      <label htmlFor={id}>
        <Trans>Room code</Trans>
      </label>
      <input
        id={id}
        type="text"
        autoComplete="off"
        autoCapitalize="characters"
        autoCorrect="off"
        spellCheck={false}
        enterKeyHint="go"
        value={typed}
        onChange={({ target }) => setTyped(target.value)}
      />
      <button className="quiet" disabled={isAsking || !typed.trim()}>
        <Trans>Go</Trans>
      </button>
      <p className="wrong" role="alert">
        {trouble && !isAsking && troubleText(trouble)}
      </p>
    </form>
  );
}
