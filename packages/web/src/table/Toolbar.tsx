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
import { memo, type ReactElement } from 'react';
import { useFromState, useSend, useSettings } from '../machine/context.ts';
import { openPanel } from '../ui/panels.ts';
import { FITTED, type Lens } from './lens.ts';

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

/** A tool that sends an event, and is off whenever the machine would ignore it. */
function EventTool({
  type,
  ...look
}: Pick<ToolProps, 'icon' | 'label'> & { readonly type: 'hint' | 'takeBack' }): ReactElement {
  const send = useSend();
  const disabled = useFromState((state) => !state.can({ type }));
  return <Tool {...look} disabled={disabled} onClick={() => send({ type })} />;
}

interface Props {
  readonly fitted: boolean;
  readonly onLens: (lens: Lens) => void;
}

export const Toolbar = memo(function Toolbar({ fitted, onLens }: Props): ReactElement {
  const send = useSend();
  const { sorted } = useSettings();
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
        icon={fitted ? ZoomIn : Scan}
        label={fitted ? 'Zoom' : 'Fit'}
        onClick={() => onLens(fitted ? { ...FITTED, zoom: 1.6 } : FITTED)}
      />
      <EventTool icon={Lightbulb} label="Hint" type="hint" />
      <EventTool icon={Undo2} label="Take back" type="takeBack" />
      <Tool icon={ShieldCheck} label="Fair shuffle" onClick={() => openPanel({ name: 'fair' })} />
    </nav>
  );
});
