import { Trans, useLingui } from '@lingui/react/macro';
import { useState, type ReactElement } from 'react';
import { houseRules } from '../../services/storage/index.ts';
import type { Selection } from './selection.ts';
import { useKeptName } from './use-selection.ts';

const MAX_NAME = 40;

/** Keeps the rules in force under a name. Forgetting them leaves them in force, so it can be undone. */
export function KeepForm({ selection }: { readonly selection: Selection }): ReactElement {
  const { t } = useLingui();
  const keptName = useKeptName(selection);
  const [typed, setTyped] = useState('');
  const name = typed.trim();
  const isTaken = houseRules.useAll()?.has(name);
  return (
    <form
      className="keep"
      onSubmit={(event) => {
        event.preventDefault();
        void (keptName === undefined
          ? houseRules.put(name, { ...selection, name })
          : houseRules.remove(keptName));
        setTyped(keptName ?? name);
      }}
    >
      {keptName === undefined ? (
        <label>
          <Trans>Name these rules, to keep them among the tables</Trans>
          <input
            type="text"
            value={typed}
            maxLength={MAX_NAME}
            placeholder={t`Grandma’s rules`}
            onChange={({ target }) => setTyped(target.value)}
          />
        </label>
      ) : (
        <output>{t`Kept among the tables as “${keptName}”.`}</output>
      )}
      <button className="quiet" disabled={keptName === undefined && name === ''}>
        {keptName !== undefined ? t`Forget` : isTaken ? t`Replace` : t`Keep`}
      </button>
    </form>
  );
}
