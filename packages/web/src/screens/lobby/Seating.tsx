import { seatsOf, sideOf, type AnyTable } from '@boneyard/engine';
import { Plus } from 'lucide-react';
import type { ReactElement, ReactNode } from 'react';
import { Avatar, type Face } from '../../board/Avatar.tsx';
import { placeOf } from '../../board/seating.ts';
import { charactersOf } from '../../i18n/characters.ts';
import './Seating.css';

export interface Chair {
  readonly kind: 'person' | 'computer' | 'free';
  /** A computer goes by its character's name. */
  readonly name: string;
  /** A computer's level. */
  readonly bot?: string;
  /** A person's. */
  readonly face?: Face;
  readonly detail?: ReactNode;
  /** A phrase, shown in place of the detail. */
  readonly says?: string;
  readonly onPress?: () => void;
}

interface Props {
  readonly table: AnyTable;
  readonly chairs: readonly Chair[];
  /** The seat at the near edge. */
  readonly near: number;
  /** In the middle of the table. */
  readonly children: ReactNode;
}

/** The seats as they will stand in play. Partners sit opposite, in one colour. */
export function Seating({ table, chairs, near, children }: Props): ReactElement {
  const hasPartners = table.sides < table.seats;
  const characters = charactersOf(chairs.map(({ bot }) => bot));
  return (
    <div className={table.seats > 4 ? 'seating crowd' : 'seating'} data-seats={table.seats}>
      <div className="seating-middle">{children}</div>
      {seatsOf(table).map((seat) => {
        const chair = chairs[seat]!;
        const face = characters[seat] ?? chair.face;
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
            {face ? (
              <Avatar {...face} />
            ) : (
              <i className="avatar">
                <Plus />
              </i>
            )}
            <span className="chair-words">
              <bdi>{characters[seat]?.name ?? chair.name}</bdi>
              {chair.says ? <q>{chair.says}</q> : <small>{chair.detail}</small>}
            </span>
          </Tag>
        );
      })}
    </div>
  );
}
