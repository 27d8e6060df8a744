import type { Line } from '@boneyard/engine';
import type { ReactElement } from 'react';
import './OpenEnds.css';

/** The open ends at a fixed size, since those on the felt shrink as the line grows. */
export function OpenEnds({ line }: { readonly line: Line }): ReactElement {
  return (
    <span className="open-ends" aria-hidden="true">
      {line.ends.map(({ arm, pip }) => (
        <b key={arm} data-pip={pip} />
      ))}
    </span>
  );
}
