import { seatsOf, sideOf, type Table } from '@boneyard/engine';
import { Bot, Plus, User } from 'lucide-react';
import type { ReactElement, ReactNode } from 'react';
import { placeOf } from '../../board/seating.ts';
import { initialOf } from '../../i18n/isolate.ts';
import './Seating.css';

export interface Chair {
  readonly kind: 'person' | 'computer' | 'free';
  readonly name: string;
  readonly detail?: ReactNode;
  /** A phrase, shown in place of the detail. */
  readonly says?: string;
  readonly onPress?: () => void;
}

function Avatar({ kind, name }: Chair): ReactElement {
  const initial = initialOf(name);
  return (
    <span className="avatar" aria-hidden="true" translate="no">
      {kind === 'person' ? (initial ?? <User />) : kind === 'computer' ? <Bot /> : <Plus />}
    </span>
  );
}

interface Props {
  readonly table: Table;
  readonly chairs: readonly Chair[];
  /** The seat at the near edge. */
  readonly near: number;
  /** In the middle of the table. */
  readonly children: ReactNode;
}

/** The seats as they will stand in play. Partners sit opposite, in one colour. */
export function Seating({ table, chairs, near, children }: Props): ReactElement {
  const hasPartners = table.sides < table.seats;
  return (
    <div className="seating" data-seats={table.seats}>
      <div className="seating-middle">{children}</div>
      {seatsOf(table).map((seat) => {
        const chair = chairs[seat]!;
        const Tag = chair.onPress ? 'button' : 'div';
        return (
          <Tag
            key={seat}
            className={`chair ${chair.kind}`}
            data-chair={seat}
            data-place={placeOf(seat, table.seats, near, Boolean(table.playsRight))}
            data-side={hasPartners ? sideOf(table, seat) : undefined}
            onClick={chair.onPress}
          >
            <Avatar {...chair} />
            <span className="chair-words">
              <bdi>{chair.name}</bdi>
              {chair.says ? <q>{chair.says}</q> : <small>{chair.detail}</small>}
            </span>
          </Tag>
        );
      })}
    </div>
  );
}
