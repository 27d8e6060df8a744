import { countedEnds, countOf, pointsFor, type Hand } from '@boneyard/engine';
import { memo, type ReactElement } from 'react';

interface Props {
  readonly hand: Hand;
}

function Count({ hand }: Props): ReactElement {
  const ends = countedEnds(hand.line);
  return (
    <p className={pointsFor(hand.table, hand.line) > 0 ? 'pill count scoring' : 'pill count'}>
      <span>{ends.length > 0 ? `${ends.join(' + ')} =` : 'Count'}</span> <b>{countOf(hand.line)}</b>
    </p>
  );
}

export const Gauges = memo(function Gauges({ hand }: Props): ReactElement {
  return (
    <div className="gauges">
      <p className="pill boneyard" data-boneyard="">
        <span>Boneyard</span> <b>{hand.boneyard.length}</b>
      </p>
      {hand.table.countsFives && <Count hand={hand} />}
    </div>
  );
});
