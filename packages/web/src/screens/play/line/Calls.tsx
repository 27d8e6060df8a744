import type { ScoreEvent } from '@boneyard/engine';
import { t } from '@lingui/core/macro';
import type { ReactElement } from 'react';
import { eventName } from '../../../i18n/tables.ts';
import type { LineSituation, LineProps } from './situation.ts';

/** These need the result's sum to make sense, and are left to it. */
const SETTLED: readonly ScoreEvent['kind'][] = ['award', 'firstHands', 'carry', 'love'];

/** A bonus is called by its name, and says whose it is unless the prompt or the player knows. */
function labelOf(situation: LineSituation, { kind, side }: ScoreEvent): string {
  const [name, scorer] = [eventName(kind, situation.game), situation.sideName(side)];
  if (kind === 'count') return scorer;
  const call = t({ message: `${name}!`, context: 'a bonus is called' });
  return situation.hand.outcome || situation.isOurs(side) ? call : `${call} ${scorer}`;
}

/** The latest count or bonus, which stays until its seat's turn has come round again. */
export function Calls({ situation }: LineProps): ReactElement[] {
  const { steps, game, hand } = situation;
  const first = Math.max(steps.length - (hand.outcome ? 1 : game.seats), 0);
  const index = steps.findLastIndex(({ events }, each) => each >= first && events.length > 0);
  const called = steps[index]?.events.filter(({ kind }) => !SETTLED.includes(kind)) ?? [];
  return called.map((event) => (
    <p
      key={`${index} ${event.kind}`}
      className={event.lost ? 'call lost' : 'call'}
      data-event={event.kind}
    >
      <bdi>{labelOf(situation, event)}</bdi>
      {event.lost ? <s>+{event.worth}</s> : <b>+{event.points}</b>}
    </p>
  ));
}
