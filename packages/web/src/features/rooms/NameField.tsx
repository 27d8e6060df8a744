import { nameRefusal } from '@boneyard/dealer/room';
import { useId, type ComponentProps, type ReactElement } from 'react';
import './NameField.css';
import { troubleText } from './troubles.ts';

interface Props extends Omit<ComponentProps<'input'>, 'onChange'> {
  readonly label: string;
  readonly value: string;
  readonly onChange: (name: string) => void;
}

export function NameField({ label, value, onChange, ...input }: Props): ReactElement {
  const id = useId();
  const refusal = nameRefusal(value);
  return (
    <div className="labelled name-field">
      <label htmlFor={id}>{label}</label>
      <input
        id={id}
        type="text"
        dir="auto"
        autoComplete="nickname"
        autoCapitalize="words"
        spellCheck={false}
        value={value}
        aria-invalid={refusal !== undefined}
        aria-describedby={`${id}-fault`}
        onChange={({ target }) => onChange(target.value)}
        {...input}
      />
      <p id={`${id}-fault`} className="wrong" aria-live="polite">
        {refusal && troubleText(refusal)}
      </p>
    </div>
  );
}
