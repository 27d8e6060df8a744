import { countedEnds, countOf, pointsFor } from '@boneyard/engine';
import { Trans, useLingui } from '@lingui/react/macro';
import type { ReactElement } from 'react';
import { Boneyard } from '../../../board/Boneyard.tsx';
import { MatchContext } from '../../../match/context.ts';
import type { LineProps } from './situation.ts';

/** The boneyard, where it has tiles to be drawn, and otherwise which hand this is. */
export function StockGauge({ situation: { game, hand } }: LineProps): ReactElement | undefined {
  const { send } = MatchContext.useActorRef();
  const mustDraw = MatchContext.useSelector((state) => state.can({ type: 'draw' }));
  const { boneyardSize, number } = hand;
  const canDraw =
    game.rules.draw && (boneyardSize > 0 || hand.steps.some(({ action }) => action === 'draw'));
  if (canDraw) {
    const draw = mustDraw ? () => send({ type: 'draw' }) : undefined;
    return <Boneyard size={boneyardSize} onDraw={draw} />;
  }
  // Four seats leave it no room but the line's.
  if (game.seats === 4) return undefined;
  return (
    <p className="gauge">
      <Trans>
        Hand <b>{number}</b>
      </Trans>
    </p>
  );
}

/** The count, where it scores, and otherwise what this hand pays on top of the award. */
export function StakeGauge({
  situation: { game, line, hand },
}: LineProps): ReactElement | undefined {
  const { t } = useLingui();
  const { extra } = hand;
  if (game.rules.count !== 'none') {
    const ends = countedEnds(line);
    return (
      <p
        className={pointsFor(game, line) > 0 ? 'gauge scoring' : 'gauge'}
        data-count={countOf(line)}
      >
        <span>
          {ends.length > 0 ? `${ends.join('+')} =` : t({ message: 'Count', context: 'event' })}
        </span>
        <b>{countOf(line)}</b>
      </p>
    );
  }
  if (extra === 0) return undefined;
  return (
    <p className="gauge scoring">
      <Trans>
        Bonus <b>+{extra}</b>
      </Trans>
    </p>
  );
}
