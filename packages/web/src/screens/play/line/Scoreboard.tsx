import { sideOf, sidesOf } from '@boneyard/engine';
import { t } from '@lingui/core/macro';
import type { CSSProperties, ReactElement } from 'react';
import { goalOf } from '../../../i18n/goal.ts';
import type { PanelName } from '../exits.ts';
import './Scoreboard.css';
import type { LineSituation, LineProps } from './situation.ts';

/** Up to this target, a side's progress is drawn as one notch for each point. */
const MOST_NOTCHES = 12;
/** One turn can score about this much where a match must end exactly. */
const WITHIN_REACH = 10;

/** What stands between a side and the target, where that is more than points. */
function remarkOn({ game, target, hand, result }: LineSituation, side: number): string | undefined {
  const { finish, entry } = game.rules;
  const score = hand.scores[side]!;
  const left = target - score;
  if (result) return undefined;
  if (finish === 'exact' && score > 0 && left <= WITHIN_REACH) return t`needs ${left}`;
  if (finish === 'love' && score === 0 && Math.max(...hand.scores) > 0) return t`on love`;
  return score === 0 && entry > 1 ? t`${entry} to start` : undefined;
}

interface Props extends LineProps {
  readonly onOpen: (panel: PanelName) => void;
}

/** One score for each side, the player's first, and the target. */
export function Scoreboard({ situation, onOpen }: Props): ReactElement {
  const { game, hand, target, result, viewer = 0 } = situation;
  const { label, figure } = goalOf(situation.game, situation.target);
  const sides = sidesOf(game).map((turns) => (sideOf(game, viewer) + turns) % game.sides);
  return (
    <button
      className="scoreboard"
      data-sides={game.sides}
      style={{ '--notches': target <= MOST_NOTCHES ? target : 1 } as CSSProperties}
      onClick={() => onOpen('scores')}
    >
      <span className="unseen">{t`Score sheet`}</span>
      {sides.map((side) => {
        const [score, remark] = [hand.scores[side]!, remarkOn(situation, side)];
        const hasWon = result?.kind === 'won' && result.side === side;
        return (
          <span key={side} className={hasWon ? 'side winner' : 'side'} data-side={side}>
            <span className="side-name">
              <bdi>{situation.sideName(side)}</bdi>
              {remark && <small>{remark}</small>}
            </span>
            <b key={score}>{score}</b>
            <span className="progress" style={{ '--share': score / target } as CSSProperties} />
          </span>
        );
      })}
      <span className="target">
        <small>{label}</small> <b>{figure}</b>
      </span>
    </button>
  );
}
