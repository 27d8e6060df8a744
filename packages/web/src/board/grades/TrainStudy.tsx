import { trainOptionsOf, type AnalysedTrainPlay } from '@boneyard/ai-wasm/train';
import { useLingui } from '@lingui/react/macro';
import { useState, type ReactElement } from 'react';
import { formatSigned } from '../../i18n/formats.ts';
import { trainPlayName, trainRemarkText } from '../../i18n/train-coach.ts';
import { GradeMark } from './GradeMark.tsx';
import './Options.css';
import type { Company } from '../../i18n/names.ts';
import { captionOf, Remark } from './Remark.tsx';
import { TileText } from './TileText.tsx';
import { TrainPosition } from './TrainPosition.tsx';

interface Props extends Company {
  readonly play: AnalysedTrainPlay;
}

export function TrainSentence({ play, ...company }: Props): ReactElement {
  return <TileText text={trainRemarkText(play, company)} />;
}

/** The trains before a choice, with the better play drawn on them until another is picked. */
export function TrainStudy({ play, ...company }: Props): ReactElement {
  const { t } = useLingui();
  const [shown, setShown] = useState(play.grade === 'best' ? play.played : play.best);
  const nameOf = (action: string): string =>
    action === 'stop' ? t`End turn` : trainPlayName(action, play.view, company);
  return (
    <div className="columns">
      <section>
        <Remark grade={play}>
          <TrainSentence play={play} {...company} />
        </Remark>
        <TrainPosition
          view={play.view}
          {...company}
          shown={shown}
          caption={captionOf(play, shown, nameOf(shown))}
        />
      </section>
      <section>
        <table className="options">
          <caption>{t`Points are how far ahead of the others a choice ends this hand, on average. Below zero is behind.`}</caption>
          <thead>
            <tr>
              {[t`Choice`, t`Grade`, t({ message: 'Points', context: 'gained in a hand' })].map(
                (heading) => (
                  <th key={heading} scope="col">
                    {heading}
                  </th>
                ),
              )}
            </tr>
          </thead>
          <tbody>
            {trainOptionsOf(play.analysis).map((option) => (
              <tr key={option.played} aria-current={option.played === play.played}>
                <th scope="row">
                  <button
                    aria-pressed={option.played === shown}
                    onClick={() => setShown(option.played)}
                  >
                    {nameOf(option.played)}
                  </button>
                </th>
                <td>
                  <GradeMark grade={option} />
                </td>
                <td>{formatSigned(option.points, 1)}</td>
              </tr>
            ))}
          </tbody>
        </table>
      </section>
    </div>
  );
}
