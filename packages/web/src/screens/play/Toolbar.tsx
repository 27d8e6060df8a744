import { useLingui } from '@lingui/react/macro';
import {
  ArrowDownWideNarrow,
  Lightbulb,
  Menu,
  ScrollText,
  ShieldCheck,
  Undo2,
  type LucideIcon,
} from 'lucide-react';
import { type ComponentProps, type ReactElement, type ReactNode } from 'react';
import { MatchContext } from '../../match/context.ts';
import { changeSettings, useSettings } from '../../services/settings.ts';
import type { PanelName } from './exits.ts';

interface ToolProps extends ComponentProps<'button'> {
  readonly icon: LucideIcon;
  readonly label: string;
}

export function Tool({ icon: Icon, label, ...button }: ToolProps): ReactElement {
  return (
    <button {...button}>
      <Icon />
      {label}
    </button>
  );
}

/** A tool that sends an event, and is off whenever the statechart would ignore it. */
function EventTool({
  event,
  ...look
}: ToolProps & { readonly event: 'hint' | 'takeBack' }): ReactElement {
  const { send } = MatchContext.useActorRef();
  const isOff = MatchContext.useSelector((state) => !state.can({ type: event }));
  return <Tool {...look} aria-disabled={isOff} onClick={() => send({ type: event })} />;
}

interface Props {
  readonly hasHelp: boolean;
  readonly hasRack: boolean;
  readonly isOver: boolean;
  readonly tool: ReactNode;
  readonly onOpen: (panel: PanelName) => void;
  readonly talk?: ReactNode;
}

export function Toolbar(props: Props): ReactElement {
  const { hasHelp, hasRack, isOver, tool, onOpen, talk } = props;
  const { t } = useLingui();
  const { sorted } = useSettings();
  return (
    <nav className="tools" aria-label={t`Tools`} data-repeats="">
      <Tool
        icon={Menu}
        label={t`Options`}
        aria-keyshortcuts="O"
        onClick={() => onOpen('options')}
      />
      <Tool
        icon={ScrollText}
        label={t({ message: 'History', context: 'tool' })}
        aria-keyshortcuts="L"
        onClick={() => onOpen('plays')}
      />
      {hasRack && !isOver && (
        <Tool
          icon={ArrowDownWideNarrow}
          label={t`Sort`}
          aria-keyshortcuts="S"
          aria-pressed={sorted}
          onClick={() => void changeSettings({ sorted: !sorted })}
        />
      )}
      {!isOver && tool}
      {hasHelp && !isOver && (
        <>
          <EventTool icon={Lightbulb} label={t`Hint`} event="hint" aria-keyshortcuts="H" />
          <EventTool icon={Undo2} label={t`Take back`} event="takeBack" aria-keyshortcuts="U" />
        </>
      )}
      {talk}
      <Tool
        icon={ShieldCheck}
        label={t`Fair shuffle`}
        aria-keyshortcuts="F"
        onClick={() => onOpen('fair')}
      />
    </nav>
  );
}
