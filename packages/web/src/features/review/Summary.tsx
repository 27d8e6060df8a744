import type { ReviewedPlay } from '@boneyard/ai-wasm';
import { seatsOf, sideOf, sidesOf, viewOf } from '@boneyard/engine';
import { Trans } from '@lingui/react/macro';
import type { ReactElement } from 'react';
import { playName } from '../../i18n/coach.ts';
import { formatNumber } from '../../i18n/formats.ts';
import { seatName, sideName } from '../../i18n/names.ts';
import { ChanceGraph } from './ChanceGraph.tsx';
import { CostliestPlays } from './CostliestPlays.tsx';
import { LuckOrSkill } from './LuckOrSkill.tsx';
import { positionBefore, type Reviewed } from './reviewed.ts';
import './Summary.css';

interface Props {
  readonly reviewed: Reviewed;
  readonly onShow: (play: ReviewedPlay) => void;
}

export const figureOf = (accuracy: number | undefined): string =>
  accuracy === undefined ? '–' : formatNumber(accuracy);

function Accuracies({ reviewed }: Pick<Props, 'reviewed'>): ReactElement {
  const {
    review,
    players,
    viewer,
    match: { table },
  } = reviewed;
  const partnersOf = (side: number): number[] =>
    table.rules.partners ? seatsOf(table).filter((seat) => sideOf(table, seat) === side) : [];
  return (
    <dl className="figures accuracies">
      {sidesOf(table).map((side) => (
        <div key={side}>
          <dt>{sideName(table, players, side, viewer)}</dt>
          <dd>{figureOf(review.seats[side]!.sideAccuracy)}</dd>
          {partnersOf(side).map((seat) => (
            <dd key={seat} className="aside">
              {seatName(players, seat, viewer)} {figureOf(review.seats[seat]!.accuracy)}
            </dd>
          ))}
        </div>
      ))}
    </dl>
  );
}

export function Summary({ reviewed, onShow }: Props): ReactElement {
  const nameOf = (play: ReviewedPlay): string =>
    playName(play.played, viewOf(positionBefore(reviewed.match, play)));
  return (
    <div className="columns">
      <section>
        <h3>
          <Trans>Accuracy</Trans>
        </h3>
        <Accuracies reviewed={reviewed} />
        <LuckOrSkill reviewed={reviewed} />
      </section>
      <section>
        <h3>
          <Trans>Chance of winning</Trans>
        </h3>
        <ChanceGraph reviewed={reviewed} />
        <CostliestPlays {...reviewed} nameOf={nameOf} onShow={onShow} />
      </section>
    </div>
  );
}
