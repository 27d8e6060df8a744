import { MAX_CUT } from '@boneyard/engine';
import { useLingui } from '@lingui/react/macro';
import { useState, type ReactElement } from 'react';
import { setCut, useNextMatch } from '../../services/storage/index.ts';
import './CutField.css';

export function CutField(): ReactElement {
  const { t } = useLingui();
  const { seal, cut } = useNextMatch();
  // The cut is trimmed as it is typed, so the field itself keeps the space before the next word.
  const [typed, setTyped] = useState<{ seal: string; text: string }>();
  const type = (text: string): void => {
    setTyped({ seal, text: Array.from(text.normalize('NFC')).slice(0, MAX_CUT).join('') });
    void setCut(text);
  };
  return (
    <label className="cut-field">
      {t({ message: 'Cut', context: 'shuffle' })}
      <input
        type="text"
        value={typed?.seal === seal ? typed.text : cut}
        placeholder={t`Any word or number`}
        autoComplete="off"
        autoCapitalize="off"
        autoCorrect="off"
        spellCheck={false}
        onChange={({ target }) => type(target.value)}
        onBlur={() => setTyped(undefined)}
      />
    </label>
  );
}
