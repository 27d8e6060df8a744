import type { Review } from '@boneyard/ai-wasm';
import { replayRecord, seatsOf, type Match, type MatchRecord } from '@boneyard/engine';
import { useMemo, useState, type ReactElement } from 'react';
import { useTask } from '../brain/use-task.ts';
import { VerdictNote } from '../fairness/VerdictNote.tsx';
import { Choice } from '../ui/Choice.tsx';
import { Panel } from '../ui/Panel.tsx';
import { Tabs } from '../ui/Tabs.tsx';
import { Puzzles } from './Puzzles.tsx';
import { Stepper } from './Stepper.tsx';
import { Summary } from './Summary.tsx';
import type { Study } from './study.ts';

interface Props {
  readonly record: MatchRecord;
  /** The hand to start stepping from. */
  readonly hand?: number;
}

const TABS = ['Summary', 'Each play', 'Try again'] as const;

function Findings({
  record,
  match,
  review,
  hand = 1,
}: Props & { match: Match; review: Review }): ReactElement {
  const [tab, setTab] = useState<(typeof TABS)[number]>('Summary');
  const [seat, setSeat] = useState(0);
  const [index, setIndex] = useState(
    Math.max(
      review.plays.findIndex((play) => play.hand === hand),
      0,
    ),
  );
  const study: Study = { match, review, players: record.players, seat };
  const show = (play: number): void => {
    setIndex(play);
    setTab('Each play');
  };
  return (
    <>
      <Tabs options={TABS} value={tab} onChange={setTab} />
      {tab === 'Summary' && <Summary study={study} onShow={show} />}
      {tab === 'Each play' && <Stepper study={study} index={index} onIndex={setIndex} />}
      {tab === 'Try again' && <Puzzles key={seat} study={study} />}
      <Choice
        legend="Seen from"
        options={seatsOf(match.table)}
        value={seat}
        label={(each) => record.players[each]!.name}
        onChange={setSeat}
      />
    </>
  );
}

function Reviewed({ record, match, hand }: Props & { match: Match }): ReactElement {
  const { data, failed, handsDone } = useTask(['review', record], (brain, onHand) =>
    brain.reviewMatch(match, onHand),
  );
  if (failed) return <p role="alert">The coach cannot run in this browser just now.</p>;
  if (!data) return <progress aria-label="Reviewing" max={match.hands.length} value={handsDone} />;
  if (data.plays.length === 0) return <p>There are no plays to review.</p>;
  return <Findings record={record} match={match} review={data} hand={hand} />;
}

export function ReviewPanel({ record, hand }: Props): ReactElement {
  const { match, problem } = useMemo(() => replayRecord(record), [record]);
  return (
    <Panel title="Review" wide>
      {!problem && <Reviewed record={record} match={match} hand={hand} />}
      <VerdictNote record={record} />
    </Panel>
  );
}
