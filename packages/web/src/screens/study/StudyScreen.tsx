import {
  formatPositionLink,
  parsePositionOrLink,
  POSITION_MARK,
  type View,
} from '@boneyard/engine';
import { useEffect, useState, type ReactElement } from 'react';
import * as v from 'valibot';
import { enteredIn, viewAt, withEntered } from '../../features/study/entry.ts';
import { errorText } from '../../i18n/problems.ts';
import type { MatchRequest } from '../../match/connections/local.ts';
import { collection } from '../../services/storage/index.ts';
import { useFragment } from '../../ui/back.ts';
import { Analysis } from './Analysis.tsx';
import { NewHand } from './NewHand.tsx';
import './StudyScreen.css';

/** The link to the hand that was entered or changed last. */
const lastStudy = collection('study', v.string());

interface Props {
  /** A position's link, or its bare mark for the hand that was studied last. */
  readonly fragment: string;
  readonly onStart: (request: MatchRequest) => void;
  readonly onLeave: () => void;
}

function read(link: string | undefined): { view?: View; fault?: unknown } {
  try {
    return link ? { view: parsePositionOrLink(link) } : {};
  } catch (fault) {
    return { fault };
  }
}

function Study({
  link,
  ...exits
}: Omit<Props, 'fragment'> & { readonly link?: string }): ReactElement {
  const [opened] = useState(() => read(link));
  /** Every form that the hand has had, for Undo. The last is the present one. */
  const [versions, setVersions] = useState(opened.view ? [opened.view] : []);
  const [setup, setSetup] = useState<'new' | 'change'>();
  const view = versions.at(-1);
  const address = view && formatPositionLink('', view);
  useFragment(address ?? POSITION_MARK);
  // Only looking at a position must not replace a hand that was entered.
  const changedTo = view !== opened.view && address;
  useEffect(() => void (changedTo && lastStudy.put('last', changedTo)), [changedTo]);

  if (view && !setup) {
    return (
      <Analysis
        {...exits}
        view={view}
        onChange={(changed) => setVersions([...versions, changed])}
        onUndo={versions.length > 1 ? () => setVersions(versions.slice(0, -1)) : undefined}
        onSetup={setSetup}
      />
    );
  }
  const changed = setup === 'change' ? view : undefined;
  return (
    <NewHand
      start={changed && viewAt(changed, 0)}
      fault={!view && opened.fault !== undefined ? errorText(opened.fault) : undefined}
      onLeave={view ? () => setSetup(undefined) : exits.onLeave}
      onDone={(start) => {
        setVersions([...versions, changed ? withEntered(start, enteredIn(changed)) : start]);
        setSetup(undefined);
      }}
    />
  );
}

/** Analyses any position of a line game, from one seat's view. */
export function StudyScreen({ fragment, ...exits }: Props): ReactElement | undefined {
  const stored = lastStudy.useAll();
  if (!stored) return undefined;
  return <Study {...exits} link={fragment === POSITION_MARK ? stored.get('last') : fragment} />;
}
