import { isLevel, LEVELS } from '@boneyard/ai-wasm/levels';
import { nameRefusal } from '@boneyard/dealer/room';
import { tableOf } from '@boneyard/engine';
import { Trans, useLingui } from '@lingui/react/macro';
import { useState, type ReactElement } from 'react';
import { NameField } from '../../features/rooms/NameField.tsx';
import { nameOf } from '../../features/rooms/people.ts';
import { termsOf } from '../../features/rooms/terms.ts';
import { TableChoice } from '../../features/tables/TableChoice.tsx';
import { levelName } from '../../i18n/names.ts';
import { tableName } from '../../i18n/tables.ts';
import type { MatchRequest } from '../../match/connections/local.ts';
import { useQuery } from '../../services/query.ts';
import { useSettings } from '../../services/settings.ts';
import { watch } from '../../services/storage/database.ts';
import { Panel } from '../../ui/Panel.tsx';
import { FEWEST_PEOPLE, lastSeats, namesAt, seatsAt, type DeviceSeat } from './device-seats.ts';
import './DeviceScreen.css';
import { ScreenLayout } from '../../ui/ScreenLayout.tsx';
import { Seating, type Chair } from './Seating.tsx';

interface RowProps {
  readonly seat: number;
  readonly holder: DeviceSeat;
  readonly onChange: (holder: DeviceSeat) => void;
}

function SeatRow({ seat, holder, onChange }: RowProps): ReactElement {
  const { t } = useLingui();
  const number = seat + 1;
  return (
    <div className="device-seat">
      <NameField
        label={t`Name of player ${number}`}
        value={holder.level ? '' : holder.name}
        placeholder={holder.level ? t`Computer` : t`Player ${number}`}
        disabled={holder.level !== undefined}
        autoComplete="off"
        onChange={(name) => onChange({ name })}
      />
      <select
        aria-label={t`Who has seat ${number}`}
        value={holder.level ?? ''}
        onChange={({ target: { value } }) =>
          onChange({ name: holder.name, level: isLevel(value) ? value : undefined })
        }
      >
        <option value="">{t`Person`}</option>
        <optgroup label={t`Computer`}>
          {LEVELS.map((level) => (
            <option key={level} value={level}>
              {levelName(level)}
            </option>
          ))}
        </optgroup>
      </select>
    </div>
  );
}

interface Props {
  readonly onStart: (request: MatchRequest) => void;
  readonly onLeave: () => void;
}

/** Names and computers for a match on one device. */
export function DeviceScreen({ onStart, onLeave }: Props): ReactElement {
  const { t } = useLingui();
  const settings = useSettings();
  const { house, target, level } = settings;
  const table = tableOf(settings);
  const { data: last } = useQuery({
    key: 'last seats',
    load: lastSeats,
    watch: (reload) => watch(['results'], reload),
  });
  const [chosen, setChosen] = useState<readonly DeviceSeat[]>();
  const [isChoosingTable, setChoosingTable] = useState(false);
  const seats = seatsAt(table.seats, chosen ?? last ?? [{ name: settings.name }], level);
  const people = seats.filter((seat) => !seat.level);
  const isReady = people.length >= FEWEST_PEOPLE && !people.some(({ name }) => nameRefusal(name));
  const names = namesAt(seats);
  const chairOf = (holder: DeviceSeat, seat: number): Chair =>
    holder.level
      ? { kind: 'computer', name: t`Computer`, bot: holder.level, detail: levelName(holder.level) }
      : {
          kind: 'person',
          face: { name: names[seat]! },
          name: nameOf({ name: names[seat]!, seat }),
        };
  const start = (): void =>
    onStart({
      mode: { kind: 'device' },
      table: table.id,
      house,
      target,
      level,
      people: names,
      levels: seats.map((seat) => seat.level),
    });
  return (
    <ScreenLayout
      state="lobby"
      title={t`One phone, passed round`}
      onLeave={onLeave}
      scene={
        <Seating table={table} chairs={seats.map(chairOf)} near={0}>
          <button aria-haspopup="dialog" onClick={() => setChoosingTable(true)}>
            <b>{tableName(table)}</b>
            <span>{termsOf(settings)}</span>
            <em>{t`Change`}</em>
          </button>
        </Seating>
      }
      footer={
        <button className="primary large" disabled={!isReady} onClick={start}>
          <Trans>Start</Trans>
        </button>
      }
    >
      {seats.map((holder, seat) => (
        <SeatRow
          key={seat}
          seat={seat}
          holder={holder}
          onChange={(changed) => setChosen(seats.with(seat, changed))}
        />
      ))}
      <p className="wrong" role="alert">
        {people.length < FEWEST_PEOPLE && t`Sharing a device takes at least two people.`}
      </p>
      {isChoosingTable && (
        <Panel title={t`Table`} onClose={() => setChoosingTable(false)}>
          <TableChoice />
          <button className="primary" onClick={() => setChoosingTable(false)}>
            <Trans>Done</Trans>
          </button>
        </Panel>
      )}
    </ScreenLayout>
  );
}
