import { Plural, Trans, useLingui } from '@lingui/react/macro';
import { useState, type ReactElement, type ReactNode } from 'react';
import { keepAnswer, puzzles as allPuzzles } from './puzzle.ts';
import { PuzzleCard } from './PuzzleCard.tsx';
import { comingBack, type Round } from './round.ts';

interface Props {
  /** Only the first value is used, so that an answer does not reorder the round under way. */
  readonly round: Round;
  /** For another's mistakes, whose answers are not kept and which do not come back. */
  readonly isAnothers?: boolean;
  /** Shown at the end. */
  readonly children: ReactNode;
}

export function PuzzleRun({ round, isAnothers, children }: Props): ReactElement {
  const { t } = useLingui();
  const [{ puzzles, start }] = useState(round);
  const [index, setIndex] = useState(start);
  const [results, setResults] = useState(() =>
    puzzles.map(({ last }, at) => at < start && last!.wasRight),
  );
  const unsolved = comingBack(puzzles, allPuzzles.useAll());
  const puzzle = puzzles[index];
  const [number, total, right] = [index + 1, puzzles.length, results.filter(Boolean).length];
  if (puzzle) {
    return (
      <PuzzleCard
        key={index}
        puzzle={puzzle}
        takesFocus={index > start}
        title={t`Puzzle ${number} of ${total}`}
        nextLabel={number < total ? t`Next puzzle` : t`Finish`}
        onAnswer={(wasRight) => {
          setResults(results.with(index, wasRight));
          if (!isAnothers) void keepAnswer(puzzle, wasRight);
        }}
        onNext={() => setIndex(number)}
      />
    );
  }
  return (
    <section role="status">
      <h3>
        <Trans>
          {right} of {total} right at the first try
        </Trans>
      </h3>
      {unsolved > 0 && !isAnothers && (
        <p>
          <Plural
            value={unsolved}
            one="One of these comes back another day, until you solve it."
            other="# of these come back on other days, until you solve them."
          />
        </p>
      )}
      {children}
    </section>
  );
}
