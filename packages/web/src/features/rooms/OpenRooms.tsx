import { roomFragment } from '@boneyard/client';
import { plural } from '@lingui/core/macro';
import { Trans } from '@lingui/react/macro';
import { useState, type ReactElement } from 'react';
import './OpenRooms.css';
import { useRoomList } from './room-list.ts';
import { RoomRow } from './RoomRow.tsx';

/** More would push Play off a small screen. */
const SHOWN_AT_FIRST = 2;

interface Props {
  readonly onOpen: (fragment: string) => void;
}

export function OpenRooms({ onOpen }: Props): ReactElement | undefined {
  const rooms = useRoomList();
  const [isWhole, setWhole] = useState(false);
  if (rooms.length === 0) return undefined;
  const more = isWhole ? 0 : rooms.length - SHOWN_AT_FIRST;
  return (
    <section className="game-list open-rooms" aria-labelledby="open-rooms">
      <h2 id="open-rooms">
        <Trans>Your rooms</Trans>
      </h2>
      <ul>
        {rooms.slice(0, isWhole ? undefined : SHOWN_AT_FIRST).map((listed) => (
          <RoomRow
            key={listed.room}
            listed={listed}
            onOpen={() => onOpen(roomFragment(listed.room))}
          />
        ))}
      </ul>
      {more > 0 && (
        <button className="badge" onClick={() => setWhole(true)}>
          {plural(more, { one: '# more room', other: '# more rooms' })}
        </button>
      )}
    </section>
  );
}
