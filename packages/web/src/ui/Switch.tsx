import type { ReactElement } from 'react';

interface Props {
  readonly label: string;
  readonly on: boolean;
  readonly onChange: (on: boolean) => void;
}

export function Switch({ label, on, onChange }: Props): ReactElement {
  return (
    <label className="switch">
      {label}
      <input
        type="checkbox"
        role="switch"
        checked={on}
        aria-checked={on}
        onChange={() => onChange(!on)}
      />
    </label>
  );
}
