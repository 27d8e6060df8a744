import { MAX_CUT } from '@boneyard/engine';
import { useState, type ReactElement, type ReactNode } from 'react';
import { useGameState, useSend } from '../machine/context.ts';
import { CopyButton } from '../ui/CopyButton.tsx';

export function CutField(): ReactElement {
  const { cut } = useGameState().context;
  const send = useSend();
  // The cut is trimmed as it is typed, so the field keeps the spaces between words itself.
  const [typed, setTyped] = useState<string>();
  const type = (text: string): void => {
    setTyped(Array.from(text.normalize('NFC')).length > MAX_CUT ? undefined : text);
    send({ type: 'cut', typed: text });
  };
  return (
    <label className="cut">
      Cut
      <input
        value={typed ?? cut}
        placeholder="Type anything"
        autoComplete="off"
        autoCapitalize="off"
        spellCheck={false}
        onChange={({ target }) => type(target.value)}
        onBlur={() => setTyped(undefined)}
      />
    </label>
  );
}

/** The next match's seal, and the field for its cut. */
export function SealCard({ children }: { readonly children?: ReactNode }): ReactElement {
  const seal = useGameState().context.nextChain![0]!;
  return (
    <div className="seal-card">
      {children}
      <p className="seal">
        Seal <code title={seal}>{seal}</code>
        <CopyButton label="Copy the next seal" text={seal} iconOnly />
      </p>
      <CutField />
    </div>
  );
}
