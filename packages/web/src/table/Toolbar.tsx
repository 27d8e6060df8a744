import {
  ArrowDownWideNarrow,
  Lightbulb,
  Menu,
  Scan,
  ShieldCheck,
  Undo2,
  ZoomIn,
  type LucideIcon,
} from 'lucide-react';
import type { ReactElement } from 'react';
import { useGameState, useSend } from '../machine/context.ts';
import { openPanel } from '../ui/panels.ts';
import { FITTED, type Lens } from './Felt.tsx';

interface ToolProps {
  readonly icon: LucideIcon;
  readonly label: string;
  readonly onClick: () => void;
  readonly disabled?: boolean;
  readonly pressed?: boolean;
}

function Tool({ icon: Icon, label, onClick, disabled, pressed }: ToolProps): ReactElement {
  return (
    <button aria-disabled={disabled} aria-pressed={pressed} onClick={onClick}>
      <Icon />
      {label}
    </button>
  );
}

interface Props {
  readonly lens: Lens;
  readonly onLens: (lens: Lens) => void;
}

export function Toolbar({ lens, onLens }: Props): ReactElement {
  const state = useGameState();
  const send = useSend();
  const { sorted } = state.context.settings;
  return (
    <nav className="tools" aria-label="Tools">
      <Tool icon={Menu} label="Options" onClick={() => openPanel({ name: 'options' })} />
      <Tool
        icon={ArrowDownWideNarrow}
        label="Sort"
        pressed={sorted}
        onClick={() => send({ type: 'settings', changes: { sorted: !sorted } })}
      />
      <Tool
        icon={lens === FITTED ? ZoomIn : Scan}
        label={lens === FITTED ? 'Zoom' : 'Fit'}
        onClick={() => onLens(lens === FITTED ? { ...FITTED, zoom: 1.6 } : FITTED)}
      />
      <Tool
        icon={Lightbulb}
        label="Hint"
        disabled={!state.can({ type: 'hint' })}
        onClick={() => send({ type: 'hint' })}
      />
      <Tool
        icon={Undo2}
        label="Take back"
        disabled={!state.can({ type: 'takeBack' })}
        onClick={() => send({ type: 'takeBack' })}
      />
      <Tool icon={ShieldCheck} label="Fair shuffle" onClick={() => openPanel({ name: 'fair' })} />
    </nav>
  );
}
