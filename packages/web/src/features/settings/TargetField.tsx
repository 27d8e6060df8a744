import { tableOf } from '@boneyard/engine';
import { Trans, useLingui } from '@lingui/react/macro';
import { useState, type ReactElement } from 'react';
import { formatNumber } from '../../i18n/formats.ts';
import { changeSettings, useSettings } from '../../services/settings.ts';

export function TargetField(): ReactElement {
  const { t } = useLingui();
  const settings = useSettings();
  const { target } = settings;
  const table = tableOf(settings);
  /** What is typed, while it is no target. */
  const [wrong, setWrong] = useState<string>();
  const most = formatNumber(table.maxTarget);
  const change = ({ validity, value }: HTMLInputElement): void => {
    setWrong(validity.valid ? undefined : value);
    void changeSettings({ target: validity.valid && value ? Number(value) : undefined });
  };
  return (
    <>
      <label className="field">
        <Trans>Target of the next match</Trans>
        <input
          type="number"
          inputMode="numeric"
          min={1}
          max={table.maxTarget}
          value={wrong ?? target ?? ''}
          placeholder={String(table.target)}
          aria-invalid={wrong !== undefined}
          onChange={(event) => change(event.target)}
        />
      </label>
      <p role="alert" className="wrong">
        {wrong !== undefined &&
          t`Type a whole number from 1 to ${most}. Until then, the usual target holds.`}
      </p>
    </>
  );
}
