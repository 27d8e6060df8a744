import { scoresOf, startMatch } from '@boneyard/engine';
import type { ReactElement } from 'react';
import { useTask } from '../brain/use-task.ts';
import { dailyLink } from '../links.ts';
import { levelAt, youWon, type Game } from '../machine/game.ts';
import { CopyButton } from '../ui/CopyButton.tsx';
import { LEVEL_NAMES } from '../ui/words.ts';

export function DailyResult({
  game,
  date,
}: {
  readonly game: Game;
  readonly date: string;
}): ReactElement {
  const { data, failed } = useTask(['daily', date], (brain, onHand) =>
    brain.playOut(startMatch(game.match.table), game.chain, 'hard', onHand),
  );
  const [hard = 0, rival = 0] = data ? scoresOf(data) : [];
  const comparison =
    data && `In the same seat, Hard ${hard > rival ? 'won' : 'lost'} ${hard}–${rival}.`;
  const outcome = game.givenUp ? 'gave up at' : youWon(game) ? 'won' : 'lost';
  const own = `I ${outcome} ${scoresOf(game.match).join('–')} against ${LEVEL_NAMES[levelAt(game, 1)]}${game.assisted ? ', with help' : ''}.`;
  return (
    <div className="daily-result">
      <output>
        {comparison ?? (failed ? 'Hard cannot run here.' : 'Hard is trying your seat…')}
      </output>
      <CopyButton
        label="Share result"
        text={[`Boneyard daily ${date}:`, own, comparison, dailyLink(date)]
          .filter(Boolean)
          .join(' ')}
      />
    </div>
  );
}
