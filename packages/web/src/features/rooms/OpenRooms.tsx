import { MAX_LISTED, type Answer, type RoomSummary } from '@boneyard/dealer/room';
import { sideOf, tableOf } from '@boneyard/engine';
import { plural, t } from '@lingui/core/macro';
import { Trans } from '@lingui/react/macro';
import { ChevronRight, X } from 'lucide-react';
import { useState, type ReactElement } from 'react';
import useSWR from 'swr';
import { formatList } from '../../i18n/formats.ts';
import { tableName } from '../../i18n/tables.ts';
import { forgetRoom, keptRooms, reviseRoom, type RoomLabel } from '../../services/rooms/kept.ts';
import { roomFragment } from '../../services/rooms/links.ts';
import { isGone, leaveRoom } from '../../services/rooms/requests.ts';
import { askOnce, type Trouble } from '../../services/rooms/socket.ts';
import { notify } from '../../ui/notify.ts';
import './OpenRooms.css';
import { troubleText } from './troubles.ts';

const REFRESH_MS = 15_000;
/** More would push Play off a small screen. */
const SHOWN_AT_FIRST = 2;

type News = Answer<{ readonly summary: RoomSummary }>;

interface Listed {
  readonly room: string;
  readonly secret: string;
  readonly label: RoomLabel;
  /** Whether this browser has seen its match end, and so has kept the result. */
  readonly hasResult: boolean;
  readonly news?: News;
}

async function fetchNews(rooms: { room: string; secret: string }[]): Promise<Map<string, News>> {
  const reply = await askOnce('list', { rooms });
  if (reply.refusal) return new Map();
  for (const [at, { refusal }] of reply.rooms.entries()) {
    if (!refusal || !isGone(refusal)) continue;
    await reviseRoom(rooms[at]!.room, rooms[at]!.secret, (kept) => ({
      ...kept,
      label: kept.label && { ...kept.label, isSeated: false, goneAs: refusal.code },
    }));
  }
  return new Map(reply.rooms.map((news, at) => [rooms[at]!.room, news]));
}

async function remove({ room, secret, label, news }: Listed): Promise<void> {
  if (!label.isSeated || news?.refusal) return forgetRoom(room, secret);
  const trouble = await leaveRoom(room, secret);
  if (trouble) notify(troubleText(trouble));
}

const summaryIn = ({ news }: Listed): RoomSummary | undefined =>
  news?.refusal ? undefined : news?.summary;
const urgencyOf = (listed: Listed): number => {
  const summary = summaryIn(listed);
  return summary ? Number(summary.isYourTurn) + Number(!summary.isOver && !summary.hasLeft) : 0;
};

/** Newest first, after those that are waiting. Only a seat is a reason to ask the server. */
function useRooms(): Listed[] {
  const kept = [...(keptRooms.useAll() ?? [])]
    .flatMap(([room, { secret, label, notes }]) =>
      label ? { room, secret, label, hasResult: Boolean(notes?.match?.isOver) } : [],
    )
    .toSorted((a, b) => b.label.seenAt - a.label.seenAt);
  const asked = kept
    .filter(({ label }) => label.isSeated)
    .slice(0, MAX_LISTED)
    .map(({ room, secret }) => ({ room, secret }))
    .toSorted((a, b) => a.room.localeCompare(b.room));
  const { data } = useSWR(asked.length > 0 ? asked : null, fetchNews, {
    refreshInterval: REFRESH_MS,
    dedupingInterval: 0,
    keepPreviousData: true,
  });
  return kept
    .map((each) => ({ ...each, news: data?.get(each.room) }))
    .toSorted((a, b) => urgencyOf(b) - urgencyOf(a));
}

function stateOf(listed: Listed): string | undefined {
  const summary = summaryIn(listed);
  if ((summary ?? listed.label).hasLeft) return t`You left the match`;
  if (!summary) return listed.label.isSeated ? undefined : t`You have no seat`;
  if (summary.isOver) return summary.isYourTurn ? t`A rematch?` : t`Match over`;
  if (!summary.scores) return t`Not started`;
  const own = sideOf(tableOf(summary.setup), summary.seat ?? 0);
  return [...summary.scores.slice(own), ...summary.scores.slice(0, own)].join('–');
}

function titleOf(listed: Listed): string {
  const others = summaryIn(listed)?.others ?? listed.label.names;
  const names = formatList(others.filter(Boolean));
  if (names) return t`With ${names}`;
  const count = others.length;
  return count > 0
    ? plural(count, { one: 'With # friend', other: 'With # friends' })
    : t`Your room`;
}

function Row({ onOpen, ...listed }: Listed & Props): ReactElement {
  const { room, label, news } = listed;
  const summary = summaryIn(listed);
  const table = tableName(tableOf(summary?.setup ?? label));
  const trouble = label.goneAs ? ({ code: label.goneAs } as Trouble) : news?.refusal;
  const isShut = trouble !== undefined && trouble.code !== 'unavailable';
  const company = titleOf(listed);
  return (
    <li className={summary?.isYourTurn ? 'due' : undefined}>
      <button className="room" onClick={() => onOpen(roomFragment(room))}>
        <span>
          <b>{company}</b>
          <small>
            {trouble ? troubleText(trouble) : [table, stateOf(listed)].filter(Boolean).join(' · ')}
          </small>
        </span>
        {summary?.isYourTurn ? <em>{t`Your turn`}</em> : <ChevronRight />}
      </button>
      {(isShut || (summary?.isOver && listed.hasResult) || summary?.hasLeft || !label.isSeated) && (
        <button
          className="icon"
          aria-label={t`Remove from the list: ${company}`}
          onClick={() => void remove(listed)}
        >
          <X />
        </button>
      )}
    </li>
  );
}

interface Props {
  readonly onOpen: (fragment: string) => void;
}

export function OpenRooms({ onOpen }: Props): ReactElement | undefined {
  const rooms = useRooms();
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
          <Row key={listed.room} {...listed} onOpen={onOpen} />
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
