import { lineTableOf } from '@boneyard/engine';
import { Trans } from '@lingui/react/macro';
import type { ReactElement } from 'react';
import { useEvenLevel } from '../../features/review/use-even-level.ts';
import { levelName } from '../../i18n/names.ts';
import { changeSettings, useSettings } from '../../services/settings.ts';

/** Only a suggestion: the level changes when the player taps it. */
export function EvenLevel(): ReactElement | undefined {
  const table = lineTableOf(useSettings());
  const even = useEvenLevel(table);
  if (!even) return undefined;
  const level = levelName(even);
  return (
    <button className="even-level" onClick={() => void changeSettings({ level: even })}>
      <span>
        {table.rules.partners ? (
          <Trans>
            Even, with your partner’s help: <b>{level}</b>
          </Trans>
        ) : (
          <Trans>
            An even match for you: <b>{level}</b>
          </Trans>
        )}
      </span>
    </button>
  );
}
