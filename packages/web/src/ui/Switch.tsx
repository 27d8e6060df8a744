import type { ReactElement } from 'react';
import './Switch.css';

interface Props {
  readonly label: string;
  readonly on: boolean;
  readonly disabled?: boolean;
  readonly onChange: (on: boolean) => void;
}

export function Switch({ label, on, disabled, onChange }: Props): ReactElement {
  return (
    <label className="switch">
      {label}
      <input
        type="checkbox"
        role="switch"
        checked={on}
        aria-checked={on}
        disabled={disabled}
        onChange={() => onChange(!on)}
      />
    </label>
  );
}
