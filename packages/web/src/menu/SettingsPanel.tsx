import { MAX_TARGET, TABLES } from '@boneyard/engine';
import { useState, type ReactElement } from 'react';
import { useSend, useSettings } from '../machine/context.ts';
import { PACES } from '../machine/pace.ts';
import { FACES, THEMES, type Settings } from '../storage/settings.ts';
import { Choice } from '../ui/Choice.tsx';
import { Panel } from '../ui/Panel.tsx';
import { Switch } from '../ui/Switch.tsx';
import { capitalised } from '../ui/words.ts';

const SWITCHES = {
  coach: 'Coach',
  tracker: 'Tile tracker',
  confirm: 'Confirm each play',
  autoDraw: 'Draw and pass for me',
  sound: 'Sound and vibration',
};

export function SettingSwitch({ name }: { readonly name: keyof typeof SWITCHES }): ReactElement {
  const send = useSend();
  return (
    <Switch
      label={SWITCHES[name]}
      on={useSettings()[name]}
      onChange={(on) => send({ type: 'settings', changes: { [name]: on } })}
    />
  );
}

function TargetField(): ReactElement {
  const { table, target } = useSettings();
  const send = useSend();
  const [isWrong, setWrong] = useState(false);
  const change = ({ validity, value }: HTMLInputElement): void => {
    setWrong(!validity.valid);
    send({
      type: 'settings',
      changes: { target: validity.valid && value ? Number(value) : undefined },
    });
  };
  return (
    <>
      <label className="field">
        Target of the next match
        <input
          type="number"
          min={1}
          max={MAX_TARGET}
          defaultValue={target}
          placeholder={String(TABLES[table].target)}
          aria-invalid={isWrong}
          onChange={(event) => change(event.target)}
        />
      </label>
      <p role="alert" className="wrong">
        {isWrong &&
          `Type a whole number from 1 to ${MAX_TARGET}. Until then, the usual target holds.`}
      </p>
    </>
  );
}

export function SettingsPanel(): ReactElement {
  const { pace, theme, faces } = useSettings();
  const send = useSend();
  const change = (changes: Partial<Settings>): void => send({ type: 'settings', changes });
  return (
    <Panel title="Settings">
      {(Object.keys(SWITCHES) as (keyof typeof SWITCHES)[]).map((name) => (
        <SettingSwitch key={name} name={name} />
      ))}
      <TargetField />
      <Choice
        legend="Pace"
        options={PACES}
        value={pace}
        label={capitalised}
        onChange={(value) => change({ pace: value })}
      />
      <Choice
        legend="Theme"
        options={THEMES}
        value={theme}
        label={capitalised}
        onChange={(value) => change({ theme: value })}
      />
      <Choice
        legend="Tiles"
        options={FACES}
        value={faces}
        label={capitalised}
        onChange={(value) => change({ faces: value })}
      />
    </Panel>
  );
}
