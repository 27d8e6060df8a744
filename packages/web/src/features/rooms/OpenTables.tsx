import type { OpenTable } from '@boneyard/dealer/room';
import { tableOf } from '@boneyard/engine';
import { plural } from '@lingui/core/macro';
import { Trans, useLingui } from '@lingui/react/macro';
import type { ReactElement } from 'react';
import { formatList } from '../../i18n/formats.ts';
import { isolate } from '../../i18n/isolate.ts';
import { tableName } from '../../i18n/tables.ts';
import { useQuery } from '../../services/query.ts';
import { listOpenTables } from '../../services/rooms/requests.ts';
import { refreshEvery } from './refresh.ts';
import { termsOf } from './terms.ts';
import { troubleText } from './troubles.ts';

const SOURCE = { key: 'open tables', load: listOpenTables, watch: refreshEvery(5000) };

interface Props {
  readonly isDisabled: boolean;
  readonly onJoin: (room: string) => void;
}

function TableRow({ table, isDisabled, onJoin }: Props & { table: OpenTable }): ReactElement {
  const { room, setup, names, freeSeats } = table;
  const seats = plural(freeSeats, { one: '# free seat', other: '# free seats' });
  const people = formatList(names.filter(Boolean).map(isolate));
  return (
    <li data-open-table={setup.table}>
      <p id={room}>
        <b>{tableName(tableOf(setup))}</b>
        <small>{[people, seats].filter(Boolean).join(' · ')}</small>
        <small>{termsOf(setup)}</small>
      </p>
      <button
        className="quiet"
        aria-describedby={room}
        disabled={isDisabled}
        onClick={() => onJoin(room)}
      >
        <Trans>Join</Trans>
      </button>
    </li>
  );
}

/** The rooms that anyone may join. It asks the server for as long as it is on show. */
export function OpenTables(props: Props): ReactElement {
  const { t } = useLingui();
  const { data } = useQuery(SOURCE);
  if (!data) return <p>…</p>;
  if (data.refusal) return <p>{troubleText(data.refusal)}</p>;
  if (data.tables.length === 0) return <p>{t`Nobody is waiting just now.`}</p>;
  return (
    <ul className="open-tables">
      {data.tables.map((table) => (
        <TableRow key={table.room} table={table} {...props} />
      ))}
    </ul>
  );
}
