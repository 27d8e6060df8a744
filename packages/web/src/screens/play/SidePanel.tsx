import { useLingui } from '@lingui/react/macro';
import { type ReactElement } from 'react';
import { changeSettings, useSettings } from '../../services/settings.ts';
import { Switch } from '../../ui/Switch.tsx';
import type { GameParts } from './parts.ts';
import './SidePanel.css';
import type { SituationProps } from './situation.ts';

/** Beside the table on a large screen: the coach, the tracker and the hand so far. */
export function SidePanel({
  situation,
  parts,
}: SituationProps & { readonly parts: GameParts }): ReactElement {
  const { t } = useLingui();
  const { tracker, ...settings } = useSettings();
  const coach = settings.coach || Boolean(situation.traits.isPractice);
  return (
    <aside className="side-panel">
      {situation.traits.hasHelp && (
        <>
          <div>
            <Switch
              label={t`Coach`}
              on={coach}
              disabled={situation.traits.isPractice}
              onChange={(on) => void changeSettings({ coach: on })}
            />
            {coach && parts.coach}
          </div>
          <div hidden={!parts.tracker}>
            <Switch
              label={t`Tile tracker`}
              on={tracker}
              onChange={(on) => void changeSettings({ tracker: on })}
            />
            {tracker && parts.tracker}
          </div>
        </>
      )}
      <div className="side-history" tabIndex={0} role="group" aria-label={t`This hand so far`}>
        {parts.history}
      </div>
    </aside>
  );
}
