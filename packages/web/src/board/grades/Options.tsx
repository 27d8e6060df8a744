import { optionsOf, shownLoss, type Analysis, type Grade } from '@boneyard/ai-wasm';
import type { View } from '@boneyard/engine';
import { Trans } from '@lingui/react/macro';
import type { ReactElement } from 'react';
import { playName } from '../../i18n/coach.ts';
import { formatPercent, formatSigned } from '../../i18n/formats.ts';
import { GradeMark } from './GradeMark.tsx';
import './Options.css';
import { Sentence } from './Remark.tsx';

export type AnalysedPlay = Grade & { readonly analysis: Analysis };

interface Props {
  readonly view: View;
  readonly analysis: Analysis;
  /** The full grades of one choice or more. */
  readonly grades: readonly Grade[];
  readonly played?: string;
  /** The action that is drawn on the line. */
  readonly shown?: string;
  /** Whether each choice that has a full grade says why. */
  readonly hasReasons?: boolean;
  readonly onShow: (action: string) => void;
}

/** An estimate never reads as a certainty. */
const LEAST_DOUBT = 0.001;

/** A gap that the search cannot confirm is shown only in part. */
const isCapped = ({ shown = 1 }: Pick<Grade, 'shown'>): boolean => shown < 1;

/** Every choice that there was, by its chance of winning the match. */
export function Options(props: Props): ReactElement {
  const { view, analysis, grades, played, shown, hasReasons, onShow } = props;
  const { digits } = shownLoss({ ...grades[0]!, unit: 'points' });
  const all = optionsOf(view, analysis, grades[0]!.scale).toSorted((a, b) => b.chance - a.chance);
  // One tile on two ends of one name is one choice.
  const options = all.filter((option) => {
    const twins = all.filter(
      (other) => playName(other.played, view) === playName(option.played, view),
    );
    return option === (twins.find((twin) => twin.played === played) ?? twins[0]);
  });
  return (
    <table className="options">
      <caption>
        <Trans>
          Plays are ranked by the chance of winning the match. Points are how far ahead or behind
          this hand ends, on average.
        </Trans>{' '}
        {options.some(isCapped) && (
          <Trans>≈ marks a play that may be worse than shown, or no worse than the best.</Trans>
        )}
      </caption>
      <thead>
        <tr>
          <th scope="col">
            <Trans>Choice</Trans>
          </th>
          <th scope="col">
            <Trans>Grade</Trans>
          </th>
          <th scope="col">
            <Trans context="chance of winning">Chance</Trans>
          </th>
          <th scope="col">
            <Trans context="gained in a hand">Points</Trans>
          </th>
        </tr>
      </thead>
      {options.map(({ played: action, points, chance, sure, ...option }) => {
        const grade = grades.find((each) => each.played === action);
        return (
          <tbody key={action} data-choice={action} aria-current={action === played}>
            <tr>
              <th scope="row">
                <button aria-pressed={action === (shown ?? played)} onClick={() => onShow(action)}>
                  {playName(action, view)}
                </button>
              </th>
              <td>
                <GradeMark grade={grade ?? option} />
              </td>
              <td>
                <b>
                  {isCapped(option) && '≈'}
                  {formatPercent(sure ? 1 : Math.min(chance, 1 - LEAST_DOUBT), 1)}
                </b>
              </td>
              <td>
                {isCapped(option) && '≈'}
                {formatSigned(points, digits)}
              </td>
            </tr>
            {hasReasons && grade && (
              <tr>
                <td className="reason" colSpan={4}>
                  <Sentence grade={grade} view={view} isUnplayed />
                </td>
              </tr>
            )}
          </tbody>
        );
      })}
    </table>
  );
}
