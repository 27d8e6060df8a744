import type { ReactElement, ReactNode } from 'react';
import { Fan } from '../../board/Fan.tsx';

export function Card({ children }: { readonly children?: ReactNode }): ReactElement {
  return (
    <div className="lobby-card">
      <Fan />
      {children}
    </div>
  );
}
