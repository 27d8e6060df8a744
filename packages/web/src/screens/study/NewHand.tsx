import { tableOf, targetOf, TRAIN_ID, type View } from '@boneyard/engine';
import { useLingui } from '@lingui/react/macro';
import { useState, type ReactElement } from 'react';
import { Fan } from '../../board/Fan.tsx';
import { Setup } from '../../features/study/Setup.tsx';
import type { Selection } from '../../features/tables/selection.ts';
import { TableChoice } from '../../features/tables/TableChoice.tsx';
import { selectionIn } from '../../features/tables/use-selection.ts';
import { targetText } from '../../i18n/goal.ts';
import { tableName } from '../../i18n/tables.ts';
import { reasonText } from '../../i18n/problems.ts';
import { DEFAULT_SETTINGS, getSettings } from '../../services/settings.ts';
import { Panel } from '../../ui/Panel.tsx';
import { ScreenLayout } from '../../ui/ScreenLayout.tsx';

interface Props {
  readonly start?: View;
  /** Why a link could not be opened. */
  readonly fault?: string;
  readonly onDone: (start: View) => void;
  readonly onLeave: () => void;
}

export function NewHand({ start, fault, onDone, onLeave }: Props): ReactElement {
  const { t } = useLingui();
  const [selection, setSelection] = useState<Selection>(
    start
      ? { table: start.table, house: tableOf(start).house, target: start.target }
      : selectionIn(getSettings().table === TRAIN_ID ? DEFAULT_SETTINGS : getSettings()),
  );
  const [isChoosing, setChoosing] = useState(false);
  const [table, target] = [tableOf(selection), targetOf(selection)];
  return (
    <ScreenLayout
      state="study"
      className="study new-hand"
      title={t`Study`}
      onLeave={onLeave}
      scene={
        <div className="study-intro">
          <Fan />
          {fault ? (
            <p role="alert" className="study-fault">
              <b>{t`That position could not be opened.`}</b> {fault}
            </p>
          ) : (
            <p>{t`Enter a hand from any table, and see what Hard makes of it.`}</p>
          )}
          <button className="quiet" aria-haspopup="dialog" onClick={() => setChoosing(true)}>
            {tableName(table)} · {targetText(table, target)} <u>{t`Change`}</u>
          </button>
        </div>
      }
    >
      {table.game === 'line' ? (
        <Setup
          terms={{ table: table.id, rules: table.house, target }}
          start={start}
          onDone={onDone}
        />
      ) : (
        <p>{reasonText({ code: 'lineOnly' })}</p>
      )}
      {isChoosing && (
        <Panel title={t`Table`} onClose={() => setChoosing(false)}>
          <TableChoice value={selection} onChange={setSelection} />
          <button className="primary" onClick={() => setChoosing(false)}>{t`Done`}</button>
        </Panel>
      )}
    </ScreenLayout>
  );
}
