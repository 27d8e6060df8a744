import type { Trouble } from '@boneyard/client';
import { sideOf, tableOf } from '@boneyard/engine';
import { plural, t } from '@lingui/core/macro';
import { ChevronRight, X } from 'lucide-react';
import type { ReactElement } from 'react';
import { formatList } from '../../i18n/formats.ts';
import { isolate } from '../../i18n/isolate.ts';
import { tableName } from '../../i18n/tables.ts';
import { forgetRoom } from '../../services/rooms/kept.ts';
import { leaveRoom } from '../../services/rooms/requests.ts';
import { GuardedButton } from '../../ui/GuardedButton.tsx';
import { notify } from '../../ui/notify.ts';
import type { ListedRoom } from './room-list.ts';
import { troubleText } from './troubles.ts';

async function remove({ room, secret, label, refusal }: ListedRoom): Promise<void> {
  if (!label.isSeated || refusal) return forgetRoom(room, secret);
  const trouble = await leaveRoom(room, secret);
  if (trouble) notify(troubleText(trouble));
}

function stateOf({ summary, label }: ListedRoom): string | undefined {
  if ((summary ?? label).hasLeft) return t`You left the match`;
  if (!summary) return label.isSeated ? undefined : t`You have no seat`;
  if (summary.isOver) return summary.isYourTurn ? t`A rematch?` : t`Match over`;
  if (!summary.scores) return t`Not started`;
  const own = sideOf(tableOf(summary.setup), summary.seat ?? 0);
  return [...summary.scores.slice(own), ...summary.scores.slice(0, own)].join('–');
}

function titleOf({ summary, label }: ListedRoom): string {
  const others = summary?.others ?? label.names;
  const names = formatList(others.filter(Boolean).map(isolate));
  if (names) return t`With ${names}`;
  const count = others.length;
  return count > 0
    ? plural(count, { one: 'With # friend', other: 'With # friends' })
    : t`Your room`;
}

interface Props {
  readonly listed: ListedRoom;
  readonly onOpen: () => void;
}

export function RoomRow({ listed, onOpen }: Props): ReactElement {
  const { label, summary, refusal } = listed;
  const table = tableName(tableOf(summary?.setup ?? label));
  const trouble = label.goneAs ? ({ code: label.goneAs } as Trouble) : refusal;
  const isShut = trouble !== undefined && trouble.code !== 'unavailable';
  const company = titleOf(listed);
  return (
    <li className={summary?.isYourTurn ? 'due' : undefined}>
      <button className="room" onClick={onOpen}>
        <span>
          <b>{company}</b>
          <small>
            {trouble ? troubleText(trouble) : [table, stateOf(listed)].filter(Boolean).join(' · ')}
          </small>
        </span>
        {summary?.isYourTurn ? <em>{t`Your turn`}</em> : <ChevronRight />}
      </button>
      {(isShut || summary?.isOver || summary?.hasLeft || !label.isSeated) && (
        <GuardedButton
          className="icon"
          aria-label={t`Remove from the list: ${company}`}
          onClick={() => void remove(listed)}
        >
          <X />
        </GuardedButton>
      )}
    </li>
  );
}
