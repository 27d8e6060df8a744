import type { AnalysedTrainPlay } from '@boneyard/ai-wasm/train';
import { replayRecord } from '@boneyard/engine';
import { useLingui } from '@lingui/react/macro';
import { useMemo, type ReactElement } from 'react';
import { TrainStudy } from '../../board/grades/TrainStudy.tsx';
import { seatName } from '../../i18n/names.ts';
import { trainPlayName } from '../../i18n/train-coach.ts';
import { useTask } from '../../services/worker/index.ts';
import { CostliestPlays } from './CostliestPlays.tsx';
import { ReviewFrame, type ReviewProps } from './ReviewFrame.tsx';
import { figureOf } from './Summary.tsx';

/** The review of Mexican Train: each seat's accuracy, the costliest plays, and every choice. */
export function TrainReview(props: ReviewProps): ReactElement {
  const { t } = useLingui();
  const { record, seat: viewer } = props;
  const { players } = record;
  const { match, problem } = useMemo(() => replayRecord(record), [record]);
  const task = useTask('reviewTrains', problem ? undefined : record);
  const nameAt = (seat: number): string => seatName(players, seat, viewer);
  const nameOf = ({ played, view }: AnalysedTrainPlay): string =>
    trainPlayName(played, view, { players, viewer });
  return (
    <ReviewFrame
      {...props}
      {...{ match, problem, task }}
      pages={(review, { seat, index, onShow }) => {
        const play = review.plays[index]!;
        const [hand, name, played] = [play.hand, nameAt(play.seat), nameOf(play)];
        return {
          summary: (
            <div className="columns">
              <section>
                <h3>{t`Accuracy`}</h3>
                <dl className="figures accuracies">
                  {review.accuracies.map((accuracy, each) => (
                    <div key={each}>
                      <dt>{nameAt(each)}</dt>
                      <dd>{figureOf(accuracy)}</dd>
                    </div>
                  ))}
                </dl>
              </section>
              <section>
                <CostliestPlays {...{ review, seat, nameOf, onShow }} />
              </section>
            </div>
          ),
          plays: (
            <>
              <h3 aria-live="polite">{t`Hand ${hand} · ${name}: ${played}`}</h3>
              <TrainStudy key={index} {...{ play, players, viewer }} />
            </>
          ),
        };
      }}
    />
  );
}
