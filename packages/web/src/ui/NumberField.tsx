import { useLingui } from '@lingui/react/macro';
import { useId, useState, type ReactElement } from 'react';
import './NumberField.css';

interface Props {
  readonly label: string;
  readonly value: number;
  readonly min: number;
  readonly max: number;
  readonly disabled?: boolean;
  readonly onChange: (value: number) => void;
}

/** A whole number within limits. Anything else is said to be wrong, and undone on leaving the field. */
export function NumberField({ label, value, min, max, disabled, onChange }: Props): ReactElement {
  const { t } = useLingui();
  const error = useId();
  const [edit, setEdit] = useState<{ text: string; before: number }>();
  const isAllowed = (text: string): boolean =>
    /^\d+$/.test(text.trim()) && Number(text) >= min && Number(text) <= max;
  const isWrong = edit !== undefined && edit.text !== '' && !isAllowed(edit.text);
  const type = (text: string): void => {
    const before = edit?.before ?? value;
    setEdit({ text, before });
    // On the way to 5000, the field passes through 500, which must not be what is left.
    const fallback = text === '' && min === 0 ? 0 : before;
    onChange(isAllowed(text) ? Number(text) : fallback);
  };
  return (
    <div className="number-field">
      <label>
        <span>{label}</span>
        <input
          type="text"
          inputMode="numeric"
          autoComplete="off"
          value={edit?.text ?? value}
          disabled={disabled}
          aria-invalid={isWrong}
          aria-describedby={error}
          onFocus={({ target }) => target.select()}
          onChange={({ target }) => type(target.value)}
          onBlur={() => setEdit(undefined)}
        />
      </label>
      <output id={error} className="wrong">
        {isWrong && t`Type a whole number from ${min} to ${max}.`}
      </output>
    </div>
  );
}
