import { lineAfter, parseAction, type Play, type Table } from '@boneyard/engine';
import type { ReactElement } from 'react';
import { LineView } from '../table/LineView.tsx';

interface PictureProps {
  readonly table: Table;
  readonly plays: string;
  readonly caption: string;
}

function Picture({ table, plays, caption }: PictureProps): ReactElement {
  return (
    <figure>
      <div className="picture">
        <LineView
          shape="wide"
          line={lineAfter(table, plays.split(', ').map(parseAction) as Play[])}
        />
      </div>
      <figcaption className="aside">{caption}</figcaption>
    </figure>
  );
}

/** A table's rules, written from its settings so that they cannot drift from the engine's. */
export function TableRules({ table }: { readonly table: Table }): ReactElement {
  const hasPartners = table.sides < table.seats;
  return (
    <>
      <p>
        Each of the {table.seats} seats gets {table.handSize} tiles.
        {hasPartners && ' You and the seat opposite are one side, and share a score.'} The highest
        double opens, or the heaviest tile if there is none.
        {table.winnerOpens && ' In later hands, the last winner opens with any tile.'}
      </p>
      <p>
        On your turn, lay a tile that matches an open end. If none does,{' '}
        {table.draws ? 'draw until one fits, and pass only when the boneyard is empty' : 'pass'}.
      </p>
      <Picture
        table={table}
        plays="6-6, 6-3 left, 6-2 right, 4-2 right"
        caption="Like touches like, and doubles lie crosswise. Here a 3 or a 4 comes next."
      />
      {table.countsFives && (
        <>
          <p>
            After each play, add up the ends. A multiple of five scores at once. A double at an end
            counts both halves.
          </p>
          <Picture table={table} plays="6-4, 4-4 right, 6-2 left" caption="2 + 4 + 4 scores 10." />
        </>
      )}
      {table.hasSpinner && (
        <>
          <p>
            The first double is the spinner. Once both its long sides are covered, it stops counting
            and its top and bottom open. They count once a tile lies on them.
          </p>
          <Picture
            table={table}
            plays="5-5, 5-1 left, 5-3 right, 6-5 top"
            caption="1 + 3 + 6 scores 10."
          />
        </>
      )}
      <p>
        Lay your last tile, and your side scores the pips in the opponents&rsquo; hands. If every
        seat passes, the hand is locked: the side with fewest pips scores the opponents&rsquo; pips
        {table.lockPaysDifference && ', less its own'}, and a tie scores nothing.
        {table.countsFives && ' Both are rounded to the nearest five.'} The first to {table.target}{' '}
        wins.
      </p>
    </>
  );
}
