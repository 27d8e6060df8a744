import type { MatchRecord } from '@boneyard/engine';
import { Plural, useLingui } from '@lingui/react/macro';
import { useEffect, type ReactElement, type ReactNode } from 'react';
import { formatNumber } from '../../i18n/formats.ts';
import type { Result } from '../../services/storage/index.ts';
import { checkTally, useTally, type Tally } from '../../services/storage/tally.ts';
import { useUnsettledCount } from '../../services/storage/waiting.ts';
import { LazyPart } from '../../ui/LazyPart.tsx';
import { Panel } from '../../ui/Panel.tsx';
import { Accuracy } from './Accuracy.tsx';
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

function Unsettled(): ReactElement | null {
  const count = useUnsettledCount();
  if (count === 0) return null;
  return (
    <p className="wrong">
      <Plural
        value={count}
        one="# finished match is not saved yet. It will count once it is."
        other="# finished matches are not saved yet. They will count once they are."
      />
    </p>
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
  useEffect(() => void checkTally(), []);
  if (!tally) return null;
  const isEmpty = tally.results === 0;
  return (
    <Panel title={t`Statistics`} className="statistics" onClose={onClose}>
      <Totals tally={tally} />
      {!isEmpty && (
        <p className="aside">{t`Streaks count unassisted matches against the computer, but not daily deals.`}</p>
      )}
      <Unsettled />
      {isEmpty && <p>{t`Finish a match, and your wins, accuracy and rating show here.`}</p>}
      {!isEmpty && <LazyPart>{rating}</LazyPart>}
      {tally.games.length > 0 && <WinsByGame games={tally.games} />}
      {!isEmpty && <Accuracy />}
      <DataTools isEmpty={isEmpty}>
        <LazyPart>{tools}</LazyPart>
      </DataTools>
      {!isEmpty && <PastMatches total={tally.results} onOpen={onOpen} />}
    </Panel>
  );
}
