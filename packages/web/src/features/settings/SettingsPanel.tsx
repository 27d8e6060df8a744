import { msg } from '@lingui/core/macro';
import { useLingui } from '@lingui/react/macro';
import type { ReactElement } from 'react';
import { TileFace } from '../../board/TileFace.tsx';
import { MAGNIFICATION } from '../../board/tile-size.ts';
import { languageName, LANGUAGES } from '../../i18n/language.ts';
import {
  changeSettings,
  FACES,
  PACES,
  THEMES,
  TILE_SIZES,
  useSettings,
} from '../../services/settings.ts';
import { Choice } from '../../ui/Choice.tsx';
import { Panel } from '../../ui/Panel.tsx';
import { Switch } from '../../ui/Switch.tsx';
import { TargetField } from './TargetField.tsx';
import './SettingsPanel.css';

const SWITCHES = [
  ['coach', msg`Coach`],
  ['tracker', msg`Tile tracker`],
  ['confirm', msg`Confirm each play`],
  ['autoDraw', msg`Draw and pass for me`],
  ['sound', msg`Sound and vibration`],
] as const;

const OPTION_NAMES = {
  relaxed: msg({ message: 'Relaxed', context: 'pace' }),
  steady: msg({ message: 'Steady', context: 'pace' }),
  quick: msg({ message: 'Quick', context: 'pace' }),
  instant: msg({ message: 'Instant', context: 'pace' }),
  auto: msg({ message: 'Auto', context: 'setting' }),
  light: msg({ message: 'Light', context: 'theme' }),
  dark: msg({ message: 'Dark', context: 'theme' }),
  plain: msg({ message: 'Plain', context: 'tiles' }),
  colour: msg({ message: 'Colour', context: 'tiles' }),
  numerals: msg({ message: 'Numerals', context: 'tiles' }),
  normal: msg({ message: 'Normal', context: 'tile size' }),
  large: msg({ message: 'Large', context: 'tile size' }),
  largest: msg({ message: 'Largest', context: 'tile size' }),
};

const SAMPLE = ['2-1', '5-2', '6-5'] as const;

export function SettingsPanel({ onClose }: { readonly onClose: () => void }): ReactElement {
  const { t } = useLingui();
  const settings = useSettings();
  const nameOf = (option: keyof typeof OPTION_NAMES): string => t(OPTION_NAMES[option]);
  return (
    <Panel title={t`Settings`} onClose={onClose}>
      <Choice
        legend={t`Language`}
        options={['auto', ...LANGUAGES]}
        value={LANGUAGES.includes(settings.language) ? settings.language : 'auto'}
        label={(code) =>
          code === 'auto' ? (
            nameOf(code)
          ) : (
            <span lang={code} translate="no">
              {languageName(code)}
            </span>
          )
        }
        onChange={(language) => void changeSettings({ language })}
      />
      <div>
        {SWITCHES.map(([name, label]) => (
          <Switch
            key={name}
            label={t(label)}
            on={settings[name]}
            onChange={(on) => void changeSettings({ [name]: on })}
          />
        ))}
        <TargetField />
      </div>
      <Choice
        legend={t`Pace`}
        options={PACES}
        value={settings.pace}
        label={nameOf}
        onChange={(pace) => void changeSettings({ pace })}
      />
      <Choice
        legend={t`Theme`}
        options={THEMES}
        value={settings.theme}
        label={nameOf}
        onChange={(theme) => void changeSettings({ theme })}
      />
      <Choice
        legend={t`Tiles`}
        options={FACES}
        value={settings.faces}
        label={nameOf}
        onChange={(faces) => void changeSettings({ faces })}
      />
      <Choice
        legend={t`Tile size`}
        options={TILE_SIZES}
        value={settings.tileSize}
        label={nameOf}
        onChange={(tileSize) => void changeSettings({ tileSize })}
      />
      <div className="tile-sample" style={{ fontSize: 28 * MAGNIFICATION[settings.tileSize] }}>
        {SAMPLE.map((tile) => (
          <TileFace key={tile} tile={tile} flipped />
        ))}
      </div>
    </Panel>
  );
}
