import { Trans, useLingui } from '@lingui/react/macro';
import { useEffect, useEffectEvent, useState, type ReactElement } from 'react';
import { houseRules } from '../../services/storage/index.ts';
import type { Selection } from './selection.ts';
import { useKeptName } from './use-selection.ts';

const MAX_NAME = 40;

/** Keeps the rules in force under a name. Forgetting them leaves them in force, so it can be undone. */
export function KeepForm({ selection }: { readonly selection: Selection }): ReactElement {
  const { t } = useLingui();
  const keptName = useKeptName(selection);
  const [typed, setTyped] = useState<string>();
  // After a change to kept rules, their name is offered again, to replace them in one tap.
  const [formerName, setFormerName] = useState('');
  if (keptName !== undefined && keptName !== formerName) setFormerName(keptName);
  const text = typed ?? formerName;
  const name = text.trim();
  const isTaken = houseRules.useAll()?.has(name);
  const keep = (): Promise<void> => houseRules.put(name, { ...selection, name });
  // A new name is kept by closing the panel too. Only the button replaces other rules.
  const keepTyped = useEffectEvent(() => {
    if (typed !== undefined && name !== '' && !isTaken && keptName === undefined) void keep();
  });
  useEffect(() => () => keepTyped(), []);
  return (
    <form
      className="keep"
      onSubmit={(event) => {
        event.preventDefault();
        void (keptName === undefined ? keep() : houseRules.remove(keptName));
        setFormerName(keptName ?? name);
        setTyped(undefined);
      }}
    >
      {keptName === undefined ? (
        <label>
          <Trans>Name these rules, to keep them among the tables</Trans>
          <input
            type="text"
            value={text}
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
