import { replayLine, seatsOf, type MatchRecord } from '@boneyard/engine';
import { Trans, useLingui } from '@lingui/react/macro';
import { useMemo, useRef, useState, type ReactElement } from 'react';
import { seatName } from '../../i18n/names.ts';
import { problemText } from '../../i18n/problems.ts';
import type { MatchRequest } from '../../match/connections/local.ts';
import { useTask } from '../../services/worker/index.ts';
import { Choice } from '../../ui/Choice.tsx';
import { Panel } from '../../ui/Panel.tsx';
import { Tabs } from '../../ui/Tabs.tsx';
import { MatchPuzzles } from './puzzles/MatchPuzzles.tsx';
import type { Reviewed } from './reviewed.ts';
import { Step, Steps } from './Step.tsx';
import { Summary } from './Summary.tsx';
import { Waiting } from '../../ui/Waiting.tsx';

interface Props {
  readonly record: MatchRecord;
  /** The reader's own seat, if they played. */
  readonly seat?: number;
  /** The hand to start stepping from. */
  readonly hand?: number;
  /** Without it, a play can be studied but not played on. */
  readonly onStart?: (request: MatchRequest) => void;
  readonly onClose: () => void;
}

const TABS = ['summary', 'plays', 'puzzles'] as const;

export function ReviewPanel({
  record,
  seat: viewer,
  hand = 1,
  onStart,
  onClose,
}: Props): ReactElement {
  const { t } = useLingui();
  const { players } = record;
  const { match, problem } = useMemo(() => replayLine(record), [record]);
  const { data: review, failed, progress, retry } = useTask('review', problem ? undefined : record);
  const [tab, setTab] = useState<(typeof TABS)[number]>('summary');
  const [seat, setSeat] = useState(
    viewer ??
      Math.max(
        players.findIndex(({ bot }) => !bot),
        0,
      ),
  );
  const [chosenIndex, setIndex] = useState<number>();
  const top = useRef<HTMLDivElement>(null);
  const tabNames = { summary: t`Summary`, plays: t`Each play`, puzzles: t`Puzzles` };

  const reviewed: Reviewed | undefined = review?.plays[0] && {
    match,
    review,
    players,
    viewer,
    seat,
  };
  const index =
    chosenIndex ?? Math.max(review?.plays.findIndex((play) => play.hand === hand) ?? 0, 0);
  const footer = reviewed && tab === 'plays' && (
    <Steps reviewed={reviewed} index={index} onIndex={setIndex} />
  );
  return (
    <Panel title={t`Review`} wide className="whole-window" onClose={onClose} footer={footer}>
      {problem && <p role="alert">{problemText(problem)}</p>}
      {!problem && !review && (
        <Waiting
          label={t`Reviewing`}
          failed={failed}
          retry={retry}
          value={progress}
          max={match.hands.length}
        />
      )}
      {review && !reviewed && (
        <p>
          <Trans>There are no plays to review.</Trans>
        </p>
      )}
      {reviewed && (
        <>
          <div ref={top} tabIndex={-1}>
            <Tabs options={TABS} value={tab} label={(each) => tabNames[each]} onChange={setTab} />
          </div>
          {tab === 'summary' && (
            <Summary
              reviewed={reviewed}
              onShow={(play) => {
                setIndex(reviewed.review.plays.indexOf(play));
                setTab('plays');
                top.current?.focus();
              }}
            />
          )}
          {tab === 'plays' && <Step reviewed={reviewed} index={index} onStart={onStart} />}
          {tab === 'puzzles' && <MatchPuzzles key={seat} reviewed={reviewed} />}
          <Choice
            legend={t`Seen from`}
            options={seatsOf(match.table)}
            value={seat}
            label={(each) => seatName(match.table, players, each, viewer)}
            onChange={setSeat}
          />
        </>
      )}
    </Panel>
  );
}
