import { Trans, useLingui } from '@lingui/react/macro';
import { useEffect, useEffectEvent, useState, type ReactElement } from 'react';
import { houseRules, MAX_RULES_NAME, type NamedRules } from '../../services/storage/collections.ts';
import type { Selection } from './selection.ts';
import { useKeptName } from './use-selection.ts';

/** What has just been done, and the way to take it back. */
export interface Undoable {
  readonly text: string;
  readonly undo: () => void;
}

interface Props {
  readonly selection: Selection;
  /** The kept rules that the selection was changed from. */
  readonly origin?: string;
  readonly onDone: (done: Undoable) => void;
}

/** Keeps the rules in force under a name, or updates the kept rules that they began as. */
export function KeepForm({ selection, origin, onDone }: Props): ReactElement {
  const { t } = useLingui();
  const keptName = useKeptName(selection);
  const kept = houseRules.useAll();
  const [typed, setTyped] = useState('');
  const newName = typed.trim();
  const isTaken = kept?.has(newName);
  const write = (name: string, rules: NamedRules | undefined, text: string): void => {
    const before = kept?.get(name);
    void houseRules.update(name, () => rules);
    if (before) onDone({ text, undo: () => void houseRules.put(name, before) });
    setTyped('');
  };
  const keep = (name: string): void =>
    write(name, { ...selection, name }, t`“${name}” is updated.`);
  const forget = (name: string): void => write(name, undefined, t`“${name}” is forgotten.`);
  // A new name is kept by closing the panel too. Only the button replaces other rules.
  const keepTyped = useEffectEvent(() => {
    if (newName !== '' && !isTaken && keptName === undefined) keep(newName);
  });
  useEffect(() => () => keepTyped(), []);
  return (
    <form
      className="keep"
      onSubmit={(event) => {
        event.preventDefault();
        if (keptName === undefined) keep(newName);
        else forget(keptName);
      }}
    >
      {keptName === undefined && origin !== undefined && kept?.has(origin) && (
        <button type="button" className="quiet update" onClick={() => keep(origin)}>
          {t`Update “${origin}”`}
        </button>
      )}
      {keptName === undefined ? (
        <label>
          <Trans>Name these rules, to keep them among the tables</Trans>
          <input
            type="text"
            value={typed}
            maxLength={MAX_RULES_NAME}
            placeholder={t`Grandma’s rules`}
            onChange={({ target }) => setTyped(target.value)}
          />
        </label>
      ) : (
        <output>{t`Kept among the tables as “${keptName}”.`}</output>
      )}
      <button className="quiet" disabled={keptName === undefined && newName === ''}>
        {keptName !== undefined ? t`Forget` : isTaken ? t`Replace` : t`Keep`}
      </button>
    </form>
  );
}
