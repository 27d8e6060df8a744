import type { ReactElement, ReactNode } from 'react';
import { TileFace } from '../../board/TileFace.tsx';

const FAN = ['6-1', '5-5', '4-2'] as const;

export function Card({ children }: { readonly children?: ReactNode }): ReactElement {
  return (
    <div className="hall-card">
      <div className="hall-fan" aria-hidden="true">
        {FAN.map((tile) => (
          <TileFace key={tile} tile={tile} upright />
        ))}
      </div>
      {children}
    </div>
  );
}
