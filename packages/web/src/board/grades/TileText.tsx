import type { ReactElement } from 'react';
import './Remark.css';

/** A sentence of the coach's, with each tile in bold and never broken at its hyphen. */
export function TileText({ text }: { readonly text: string }): ReactElement {
  const parts = text.split(/(\d+-\d+)/);
  return (
    <span className="sentence">
      {parts.map((part, index) => (index % 2 === 1 ? <b key={index}>{part}</b> : part))}
    </span>
  );
}
