import { lineViewOf, type Projection } from '@boneyard/dealer';
import { bears, knowledgeOf, pipsIn, seatsOf } from '@boneyard/engine';
import { Trans, useLingui } from '@lingui/react/macro';
import type { ReactElement } from 'react';
import { lackedNames } from '../../i18n/coach.ts';
import { seatName } from '../../i18n/names.ts';
import './Tracker.css';

/** What the player could work out by counting: it is built from their view alone. */
export function Tracker({
  projection,
}: {
  readonly projection: Projection;
}): ReactElement | undefined {
  const { t } = useLingui();
  if (projection.seat === undefined) return undefined;
  const { table, unseen, lacks, sizes } = knowledgeOf(lineViewOf(projection));
  const pips = pipsIn(table.rules.set);
  const lacking = seatsOf(table)
    .filter((seat) => seat !== projection.seat && sizes[seat]! > 0 && lacks[seat]!.length > 0)
    .map((seat) => {
      const [name, numbers] = [seatName(projection.seats, seat), lackedNames(lacks[seat]!)];
      return t`${name} has no ${numbers}`;
    });
  return (
    <section className="tracker" aria-label={t`Tile tracker`}>
      <table>
        <tbody>
          <tr>
            <th scope="row">
              <Trans>Number</Trans>
            </th>
            {pips.map((pip) => (
              <th key={pip} scope="col">
                {pip}
              </th>
            ))}
          </tr>
          <tr>
            <th scope="row">
              <Trans>Unseen</Trans>
            </th>
            {pips.map((pip) => (
              <td key={pip}>{unseen.filter((tile) => bears(tile, pip)).length}</td>
            ))}
          </tr>
        </tbody>
      </table>
      <p>{lacking.join(' · ') || t`Nobody is known to lack a number.`}</p>
    </section>
  );
}
