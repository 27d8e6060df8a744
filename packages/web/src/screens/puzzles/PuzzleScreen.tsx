import { useLingui } from '@lingui/react/macro';
import { Route } from 'lucide-react';
import { useState, type ReactElement } from 'react';
import { PUZZLES_MARK } from '../../features/review/puzzles/link.ts';
import { nextPuzzle, PACK, progressIn } from '../../features/review/puzzles/path.ts';
import { keepAnswer, keyOf, puzzles, type Puzzle } from '../../features/review/puzzles/puzzle.ts';
import { PuzzleCard } from '../../features/review/puzzles/PuzzleCard.tsx';
import { useBacklog, useStudies } from '../../features/review/studies.ts';
import { TAUGHT, TEACHINGS, type Taught } from '../../i18n/themes.ts';
import { useFragment } from '../../ui/back.ts';
import { ScreenLayout } from '../../ui/ScreenLayout.tsx';
import { PathPanel } from './PathPanel.tsx';
import './PuzzleScreen.css';

/** How many of the newest matches are searched for mistakes. */
const SEARCHED = 10;

interface RunProps {
  readonly stored: ReadonlyMap<string, Puzzle>;
  readonly theme?: Taught;
}

function Run({ stored, theme }: RunProps): ReactElement {
  const { t } = useLingui();
  const after = (count: number): { count: number; puzzle?: Puzzle } => ({
    count,
    puzzle: nextPuzzle(stored, theme, count, Date.now()),
  });
  const [{ count, puzzle }, setPresent] = useState(() => after(0));
  if (!puzzle)
    return (
      <p>{t`That is all for now. Puzzles that you missed come back on other days, and new ones come from your matches.`}</p>
    );
  const { difficulty } = PACK.get(keyOf(puzzle)) ?? {};
  const titles = [t`From one of your matches`, t`An easy one`, t`A harder one`, t`A hard one`];
  return (
    <PuzzleCard
      key={count}
      puzzle={puzzle}
      title={titles[difficulty ?? 0]!}
      nextLabel={t`Next puzzle`}
      takesFocus={count > 0}
      onAnswer={(wasRight) => void keepAnswer(puzzle, wasRight)}
      onNext={() => setPresent(after(count + 1))}
    />
  );
}

interface Props {
  readonly fragment: string;
  readonly onLeave: () => void;
}

export function PuzzleScreen({ fragment, onLeave }: Props): ReactElement | undefined {
  const { t } = useLingui();
  const asked = fragment.slice(PUZZLES_MARK.length);
  const [theme, setTheme] = useState(TAUGHT.find((each) => each === asked));
  const [showsPath, setShowsPath] = useState(asked === 'path');
  const stored = puzzles.useAll();
  useBacklog(useStudies()?.slice(0, SEARCHED));
  useFragment(PUZZLES_MARK + (showsPath ? 'path' : (theme ?? '')));
  if (!stored) return undefined;
  const { solved, total } = progressIn(stored, theme);
  return (
    <ScreenLayout
      state="puzzle"
      className="puzzles"
      title={t`Puzzles`}
      onLeave={onLeave}
      tools={
        <button onClick={() => setShowsPath(true)}>
          <Route /> {t`Themes and lessons`}
        </button>
      }
      scene={
        <p>
          {theme ? t(TEACHINGS[theme].name) : t`All themes, mixed`} ·{' '}
          {t`${solved} of ${total} solved`}
        </p>
      }
    >
      <Run key={theme} stored={stored} theme={theme} />
      {showsPath && (
        <PathPanel
          stored={stored}
          onTheme={(chosen) => {
            setTheme(chosen);
            setShowsPath(false);
          }}
          onClose={() => setShowsPath(false)}
        />
      )}
    </ScreenLayout>
  );
}
