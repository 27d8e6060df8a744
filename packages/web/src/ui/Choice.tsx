import { useId, type ReactElement, type ReactNode } from 'react';
import './Choice.css';

interface Props<T> {
  readonly legend: string;
  readonly options: readonly T[];
  readonly value: T;
  readonly label: (option: T) => ReactNode;
  readonly onChange: (option: T) => void;
  readonly isDisabled?: (option: T) => boolean;
  readonly className?: string;
}

/** One of a few, as radio buttons. */
export function Choice<T extends string | number>(props: Props<T>): ReactElement {
  const { legend, options, value, label, onChange, isDisabled, className = 'segments' } = props;
  const name = useId();
  return (
    <fieldset className={`choice ${className}`}>
      <legend>{legend}</legend>
      <div>
        {options.map((option) => (
          <label key={option}>
            <input
              type="radio"
              name={name}
              value={option}
              checked={option === value}
              disabled={isDisabled?.(option)}
              onChange={() => onChange(option)}
            />
            <span>{label(option)}</span>
          </label>
        ))}
      </div>
    </fieldset>
  );
}
