import { Trans } from '@lingui/react/macro';
import type { ReactElement } from 'react';
import { useInterval } from 'usehooks-ts';
import { useQuery } from '../../services/query.ts';
import { askOnce } from '../../services/rooms/socket.ts';
import { useRoom, useServerTime } from './context.ts';
import './RoomCode.css';

const RETRY_MS = 3000;

/** The lobby's code, and a new one when that lapses. */
export function RoomCode(): ReactElement {
  const { view, kept } = useRoom();
  const now = useServerTime();
  const { data, retry } = useQuery({
    key: `code ${view.id}`,
    load: () => askOnce('code', { room: view.id, secret: kept.secret }),
    // So that the answer is dropped with the lobby: the next one has another code.
    watch: () => () => {},
  });
  const code = data && !data.refusal && data.until > now ? data.roomCode : undefined;
  useInterval(retry, data && !code ? RETRY_MS : null);
  return (
    <p className="room-code">
      <span>
        <Trans>Room code</Trans>
      </span>
      <b data-code={code} translate="no">
        {code ? `${code.slice(0, 3)} ${code.slice(3)}` : '…'}
      </b>
    </p>
  );
}
