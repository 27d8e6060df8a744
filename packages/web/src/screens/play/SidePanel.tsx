import { useLingui } from '@lingui/react/macro';
import { useDeferredValue, type ReactElement } from 'react';
import { changeSettings, useSettings } from '../../services/settings.ts';
import { Switch } from '../../ui/Switch.tsx';
import { CoachAid, TrackerAid } from './Aids.tsx';
import { HandSoFar } from './HandSoFar.tsx';
import './SidePanel.css';
import type { SituationProps } from './situation.ts';

/** Beside the table on a large screen: the coach, the tracker and the hand so far. */
export function SidePanel(props: SituationProps): ReactElement {
  const { t } = useLingui();
  const situation = useDeferredValue(props.situation);
  const { coach, tracker } = useSettings();
  return (
    <aside className="side-panel">
      {situation.traits.hasHelp && (
        <>
          <div>
            <Switch
              label={t`Coach`}
              on={coach}
              onChange={(on) => void changeSettings({ coach: on })}
            />
            {coach && <CoachAid situation={situation} />}
          </div>
          <div>
            <Switch
              label={t`Tile tracker`}
              on={tracker}
              onChange={(on) => void changeSettings({ tracker: on })}
            />
            {tracker && <TrackerAid situation={situation} />}
          </div>
        </>
      )}
      <div className="side-history" tabIndex={0} role="group" aria-label={t`This hand so far`}>
        <HandSoFar situation={situation} />
      </div>
    </aside>
  );
}
