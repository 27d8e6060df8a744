import type { Projection } from '@boneyard/dealer';
import { targetOf, tableOf } from '@boneyard/engine';
import { useLingui } from '@lingui/react/macro';
import { useState, type ReactElement } from 'react';
import { tableName } from '../../i18n/tables.ts';
import type { MatchRequest } from '../../match/connections/local.ts';
import { useSettings } from '../../services/settings.ts';
import { guidedHandAfter, guidedRequest } from './guide.ts';
import { GUIDED_HANDS } from './guided-hands.ts';
import { TableLesson } from './TableLesson.tsx';

interface Props {
  readonly projection: Projection;
  readonly onStart: (request: MatchRequest) => void;
  readonly onLeave: () => void;
}

/** A guided hand leads on to the next, and the last to the lesson of the player's own table. */
export function NextLesson({ projection, onStart, onLeave }: Props): ReactElement {
  const { t } = useLingui();
  const settings = useSettings();
  const [isTaught, setTaught] = useState(false);
  const table = tableOf(settings);
  const next = guidedHandAfter(projection);
  const title = next ? t(GUIDED_HANDS[next].title) : tableName(table);
  const { house, target, level } = settings;
  function goOn(): void {
    if (next) onStart(guidedRequest(next));
    else if (table.game === 'line') setTaught(true);
    else onStart({ mode: { kind: 'solo' }, table: table.id, house, target, level });
  }
  return (
    <div className="buttons">
      <button className="quiet" onClick={onLeave}>{t`Finish lesson`}</button>
      <button className="primary" data-next="" onClick={goOn}>
        {t`Next: ${title}`}
      </button>
      {isTaught && table.game === 'line' && (
        <TableLesson
          table={table}
          target={targetOf(settings)}
          onStart={onStart}
          onClose={() => setTaught(false)}
        />
      )}
    </div>
  );
}
