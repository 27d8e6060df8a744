import { CLOCKS } from '@boneyard/dealer/room';
import { Trans, useLingui } from '@lingui/react/macro';
import { useState, type ReactElement } from 'react';
import { useRoom } from '../../features/rooms/context.ts';
import type { Selection } from '../../features/tables/selection.ts';
import { TableChoice } from '../../features/tables/TableChoice.tsx';
import { Choice } from '../../ui/Choice.tsx';
import { Panel } from '../../ui/Panel.tsx';

const NO_CLOCK = 0;

/** The host's choice of table and clock. It is a draft until the panel closes. */
export function SetupPanel({ onClose }: { readonly onClose: () => void }): ReactElement {
  const { t } = useLingui();
  const { view, ask } = useRoom();
  const [clock, setClock] = useState<(typeof CLOCKS)[number] | 0>(view.setup.clock ?? NO_CLOCK);
  const [draft, setDraft] = useState<Selection>({
    table: view.setup.table,
    house: view.setup.house ?? {},
    target: view.setup.target,
  });
  function apply(): void {
    const { table, house, target } = draft;
    const setup = { table, house, target, level: view.setup.level, clock: clock || undefined };
    void ask({ type: 'setUp', setup });
    onClose();
  }
  return (
    <Panel
      title={t`Table and clock`}
      onClose={apply}
      footer={
        <div className="buttons">
          <button className="primary" onClick={apply}>
            <Trans>Done</Trans>
          </button>
        </div>
      }
    >
      <TableChoice value={draft} onChange={setDraft} />
      <Choice
        legend={t`Time for a turn`}
        options={[NO_CLOCK, ...CLOCKS]}
        value={clock}
        label={(seconds) => (seconds ? t`${seconds} seconds` : t`No clock`)}
        onChange={setClock}
      />
      <p className="aside">
        <Trans>When the clock runs out, the computer plays that turn.</Trans>
      </p>
    </Panel>
  );
}
