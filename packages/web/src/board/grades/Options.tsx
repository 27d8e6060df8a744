import { optionsOf, shownLoss, type Analysis, type Grade } from '@boneyard/ai-wasm';
import type { View } from '@boneyard/engine';
import { Trans } from '@lingui/react/macro';
import type { ReactElement } from 'react';
import { playName } from '../../i18n/coach.ts';
import { formatPercent, formatSigned } from '../../i18n/formats.ts';
import { GradeMark } from './GradeMark.tsx';
import './Options.css';

export type AnalysedPlay = Grade & { readonly analysis: Analysis };

interface Props {
  readonly view: View;
  readonly play: AnalysedPlay;
  /** The action that is drawn on the line. */
  readonly shown?: string;
  readonly onShow: (action: string) => void;
}

/** An estimate never reads as a certainty. */
const LEAST_DOUBT = 0.001;

/** Every choice that there was, and what each was worth. */
export function Options({ view, play, shown, onShow }: Props): ReactElement {
  const { digits } = shownLoss({ ...play, unit: 'points' });
  const all = optionsOf(view, play.analysis, play.scale);
  // One tile on two ends of one name is one choice.
  const options = all.filter(({ played }) => {
    const twins = all.filter((other) => playName(other.played, view) === playName(played, view));
    return played === (twins.find((twin) => twin.played === play.played) ?? twins[0]!).played;
  });
  return (
    <table className="options">
      <thead>
        <tr>
          <th scope="col">
            <Trans>Choice</Trans>
          </th>
          <th scope="col">
            <Trans>Grade</Trans>
          </th>
          <th scope="col">
            <Trans>This hand</Trans>
          </th>
          <th scope="col">
            <Trans context="chance of winning">Match</Trans>
          </th>
        </tr>
      </thead>
      <tbody>
        {options.map(({ played, grade, fact, points, chance, sure }) => (
          <tr key={played} aria-current={played === play.played}>
            <th scope="row">
              <button aria-pressed={played === shown} onClick={() => onShow(played)}>
                {playName(played, view)}
              </button>
            </th>
            <td>
              <GradeMark grade={played === play.played ? play : { grade, fact }} />
            </td>
            <td>{formatSigned(points, digits)}</td>
            <td>{formatPercent(sure ? 1 : Math.min(chance, 1 - LEAST_DOUBT), 1)}</td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}
