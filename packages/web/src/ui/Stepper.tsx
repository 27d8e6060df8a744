import { useLingui } from '@lingui/react/macro';
import { ChevronLeft, ChevronRight } from 'lucide-react';
import type { ReactElement, ReactNode } from 'react';
import './Stepper.css';

interface StepProps {
  readonly label: string;
  /** Without it, the button is off. */
  readonly onClick?: () => void;
  readonly children: ReactNode;
}

export function StepButton({ label, onClick, children }: StepProps): ReactElement {
  return (
    <button
      className="icon"
      aria-label={label}
      title={label}
      aria-disabled={!onClick}
      onClick={onClick}
    >
      {children}
    </button>
  );
}

interface Props {
  readonly label: string;
  /** From 0 to `last`. */
  readonly index: number;
  readonly last: number;
  readonly onIndex: (index: number) => void;
  readonly children?: ReactNode;
}

export function Stepper({ label, index, last, onIndex, children }: Props): ReactElement {
  const { t } = useLingui();
  return (
    <div className="stepper">
      <StepButton label={t`Previous`} onClick={index > 0 ? () => onIndex(index - 1) : undefined}>
        <ChevronLeft />
      </StepButton>
      <input
        type="range"
        aria-label={label}
        min={0}
        max={last}
        value={index}
        onChange={({ target }) => onIndex(target.valueAsNumber)}
      />
      <StepButton label={t`Next`} onClick={index < last ? () => onIndex(index + 1) : undefined}>
        <ChevronRight />
      </StepButton>
      {children}
    </div>
  );
}
