import { useLingui } from '@lingui/react/macro';
import { useState, type ReactElement } from 'react';
import { TAUGHT, TEACHINGS, type Taught } from '../../../i18n/themes.ts';
import { Panel } from '../../../ui/Panel.tsx';
import { packIn } from './path.ts';
import { keepAnswer } from './puzzle.ts';
import { PuzzleCard } from './PuzzleCard.tsx';

const POSITIONS = 3;

interface Props {
  readonly theme: Taught;
  readonly onLesson: (theme: Taught) => void;
  readonly onPractise: (theme: Taught) => void;
  readonly onClose: () => void;
}

/** One idea, and the theme's easiest positions to try it on. */
export function StrategyLesson({ theme, onLesson, onPractise, onClose }: Props): ReactElement {
  const { t } = useLingui();
  const [index, setIndex] = useState(0);
  const { name, idea, check } = TEACHINGS[theme];
  const puzzle = packIn(theme).slice(0, POSITIONS)[index]?.[1];
  const next = TAUGHT[TAUGHT.indexOf(theme) + 1];
  const [number, total, question] = [index + 1, POSITIONS, t(check)];
  const title = next && t(TEACHINGS[next].name);
  return (
    <Panel title={t(name)} className="whole-window" wide onClose={onClose}>
      <p className="remark">{index === 0 || !puzzle ? t(idea) : t`Ask yourself: ${question}`}</p>
      {puzzle ? (
        <PuzzleCard
          key={index}
          puzzle={puzzle}
          title={t`${number} of ${total}`}
          nextLabel={t`Next`}
          takesFocus={index > 0}
          onAnswer={(wasRight) => void keepAnswer(puzzle, wasRight)}
          onNext={() => setIndex(number)}
        />
      ) : (
        <div className="buttons">
          <button className="quiet" onClick={() => onPractise(theme)}>{t`Practise this`}</button>
          {next && (
            <button className="primary" onClick={() => onLesson(next)}>{t`Next: ${title}`}</button>
          )}
        </div>
      )}
    </Panel>
  );
}
