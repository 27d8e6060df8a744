import { lineTableOf } from '@boneyard/engine';
import { Trans } from '@lingui/react/macro';
import type { ReactElement } from 'react';
import { useEvenLevel } from '../../features/review/use-even-level.ts';
import { levelName } from '../../i18n/names.ts';
import { changeSettings, useSettings } from '../../services/settings.ts';

/** Only a suggestion: the level changes when the player taps it. */
export function EvenLevel(): ReactElement | undefined {
  const even = useEvenLevel(lineTableOf(useSettings()));
  if (!even) return undefined;
  const level = levelName(even);
  return (
    <button className="even-level" onClick={() => void changeSettings({ level: even })}>
      <span>
        <Trans>
          An even match for you: <b>{level}</b>
        </Trans>
      </span>
    </button>
  );
}
