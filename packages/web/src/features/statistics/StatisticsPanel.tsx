import type { MatchRecord } from '@boneyard/engine';
import { useLingui } from '@lingui/react/macro';
import { useState, type ReactElement, type ReactNode } from 'react';
import { formatNumber } from '../../i18n/formats.ts';
import type { Result } from '../../services/storage/index.ts';
import { useTally, type Tally } from '../../services/storage/tally.ts';
import { LazyPart } from '../../ui/LazyPart.tsx';
import { Panel } from '../../ui/Panel.tsx';
import { Accuracy } from './Accuracy.tsx';
import type { StatusMessage } from './data-tasks.ts';
import { DataTools } from './DataTools.tsx';
import { PastMatches } from './PastMatches.tsx';
import './StatisticsPanel.css';
import { WinsByGame } from './WinsByGame.tsx';

function Totals({ tally }: { readonly tally: Tally }): ReactElement {
  const { t } = useLingui();
  const totals = [
    [t`Win streak`, tally.streak],
    [t`Best streak`, tally.bestStreak],
    [t`Matches`, tally.counted],
  ] as const;
  return (
    <dl className="figures totals">
      {totals.map(([name, value]) => (
        <div key={name}>
          <dt>{name}</dt>
          <dd>{formatNumber(value)}</dd>
        </div>
      ))}
    </dl>
  );
}

interface Props {
  readonly onOpen: (record: MatchRecord, result: Result) => void;
  readonly rating?: ReactNode;
  /** Buttons to put beside Export and Import. */
  readonly tools?: ReactNode;
  readonly onClose: () => void;
}

export function StatisticsPanel({ onOpen, rating, tools, onClose }: Props): ReactElement | null {
  const { t } = useLingui();
  const tally = useTally();
  const [status, setStatus] = useState<StatusMessage>();
  if (!tally) return null;
  // In the footer, since an import fills the panel above its buttons.
  const report = status?.text && (
    <p role="alert" className={status.isBad ? 'report wrong' : 'report'}>
      {status.text}
    </p>
  );
  const isEmpty = tally.results === 0;
  return (
    <Panel title={t`Statistics`} className="statistics" footer={report} onClose={onClose}>
      <Totals tally={tally} />
      {!isEmpty && (
        <p className="aside">{t`Against the computer, a win without help adds to your streak, and any loss ends it. Help is a hint, a take-back or “Who holds what”. Daily deals do not count.`}</p>
      )}
      {isEmpty && <p>{t`Finish a match, and your wins, accuracy and rating show here.`}</p>}
      {!isEmpty && <LazyPart>{rating}</LazyPart>}
      {tally.games.length > 0 && <WinsByGame games={tally.games} />}
      {!isEmpty && <Accuracy />}
      <DataTools isEmpty={isEmpty} onStatus={setStatus}>
        <LazyPart>{tools}</LazyPart>
      </DataTools>
      {!isEmpty && <PastMatches total={tally.results} onOpen={onOpen} />}
    </Panel>
  );
}
