import { replayLine, TRAIN_ID } from '@boneyard/engine';
import { useMemo, type ReactElement } from 'react';
import { useTask } from '../../services/worker/index.ts';
import { MatchPuzzles } from './puzzles/MatchPuzzles.tsx';
import { ReviewFrame, type ReviewProps } from './ReviewFrame.tsx';
import { Step } from './Step.tsx';
import { Summary } from './Summary.tsx';
import { TrainReview } from './TrainReview.tsx';

function LineReview(props: ReviewProps): ReactElement {
  const { record, seat: viewer, onStart } = props;
  const { match, problem } = useMemo(() => replayLine(record), [record]);
  const task = useTask('review', problem ? undefined : record);
  return (
    <ReviewFrame
      {...props}
      {...{ match, problem, task }}
      pages={(review, { seat, index, onShow }) => {
        const reviewed = { match, review, players: record.players, viewer, seat };
        return {
          summary: <Summary reviewed={reviewed} onShow={onShow} />,
          plays: <Step reviewed={reviewed} index={index} onStart={onStart} />,
          puzzles: <MatchPuzzles key={seat} reviewed={reviewed} />,
        };
      }}
    />
  );
}

export function ReviewPanel(props: ReviewProps): ReactElement {
  const Review = props.record.table === TRAIN_ID ? TrainReview : LineReview;
  return <Review {...props} />;
}
