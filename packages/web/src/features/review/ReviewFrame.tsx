import { seatsOf, type AnyMatch, type MatchRecord, type Problem } from '@boneyard/engine';
import { Trans, useLingui } from '@lingui/react/macro';
import { useState, type ReactElement, type ReactNode } from 'react';
import { seatName } from '../../i18n/names.ts';
import { problemText } from '../../i18n/problems.ts';
import type { MatchRequest } from '../../match/connections/local.ts';
import type { Task } from '../../services/worker/index.ts';
import { Choice } from '../../ui/Choice.tsx';
import { Panel } from '../../ui/Panel.tsx';
import { Tabs } from '../../ui/Tabs.tsx';
import { Waiting } from '../../ui/Waiting.tsx';
import type { GradedPlay } from './reviewed.ts';
import { Steps } from './Step.tsx';

export interface ReviewProps {
  readonly record: MatchRecord;
  /** The reader's own seat, if they played. */
  readonly seat?: number;
  /** The hand to start stepping from. */
  readonly hand?: number;
  /** Without it, a play can be studied but not played on. */
  readonly onStart?: (request: MatchRequest) => void;
  readonly onClose: () => void;
}

/** Where the reader is in a review. */
interface Place {
  readonly seat: number;
  /** Into the review's plays. */
  readonly index: number;
  readonly onShow: (play: GradedPlay) => void;
}

const TABS = ['summary', 'plays', 'puzzles'] as const;
type Tab = (typeof TABS)[number];

interface Props<Review> extends ReviewProps {
  readonly match: AnyMatch;
  readonly problem?: Problem;
  readonly task: Task<Review>;
  /** A page for each tab that the game has. */
  readonly pages: (review: Review, place: Place) => Partial<Record<Tab, ReactNode>>;
}

/** All of the review that is the same in every game. */
export function ReviewFrame<Review extends { readonly plays: readonly GradedPlay[] }>(
  props: Props<Review>,
): ReactElement {
  const { record, seat: viewer, hand = 1, onClose, match, problem } = props;
  const { data: review, failed, progress, retry } = props.task;
  const { t } = useLingui();
  const { players } = record;
  const [tab, setTab] = useState<Tab>('summary');
  const firstPerson = players.findIndex(({ bot }) => !bot);
  const [seat, setSeat] = useState(viewer ?? Math.max(firstPerson, 0));
  const [chosenIndex, setIndex] = useState<number>();
  const [top, setTop] = useState<HTMLElement | null>(null);
  const tabNames = { summary: t`Summary`, plays: t`Each play`, puzzles: t`Puzzles` };

  const plays = review?.plays ?? [];
  const firstOfHand = plays.findIndex((play) => play.hand === hand);
  const index = chosenIndex ?? Math.max(firstOfHand, 0);
  function onShow(play: GradedPlay): void {
    setIndex(plays.indexOf(play));
    setTab('plays');
    top?.focus();
  }
  const pages = review && plays.length > 0 && props.pages(review, { seat, index, onShow });
  const footer = pages && tab === 'plays' && (
    <Steps plays={plays} seat={seat} index={index} onIndex={setIndex} />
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
      {review && !pages && (
        <p>
          <Trans>There are no plays to review.</Trans>
        </p>
      )}
      {pages && (
        <>
          <div ref={setTop} tabIndex={-1}>
            <Tabs
              options={TABS.filter((each) => pages[each])}
              value={tab}
              label={(each) => tabNames[each]}
              onChange={setTab}
            />
          </div>
          {pages[tab]}
          <Choice
            legend={t`Seen from`}
            options={seatsOf(match.table)}
            value={seat}
            label={(each) => seatName(players, each, viewer)}
            onChange={setSeat}
          />
        </>
      )}
    </Panel>
  );
}
