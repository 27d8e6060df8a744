// Who would miss the next match, said before the button that starts it is pressed.

import { personIn, type RoomView } from '@boneyard/dealer/room';
import { t } from '@lingui/core/macro';
import { levelName } from '../../i18n/names.ts';
import { isHere, namesOf, watchersOf } from './people.ts';

/** Why the cut could not be made now, if it could not. */
export function startObstacle(view: RoomView): string | undefined {
  if (view.people.every(({ seat }) => seat === undefined))
    return t`A match needs a person in a seat.`;
  const away = namesOf(view.people.filter((each) => each.seat !== undefined && !isHere(each)));
  return away
    ? t`The match cannot start without ${away}. Wait, or tap a seat to free it.`
    : undefined;
}

/** For the host, in the lobby. */
export function startAdvice(view: RoomView): string {
  const tap = t`Tap a seat to change who has it.`;
  if (view.computers.every((level, seat) => level || personIn(view, seat))) return tap;
  const names = namesOf(watchersOf(view).filter(isHere));
  if (names) return t`No seat yet: ${names}. Tap a free seat to give it, or the computer takes it.`;
  const level = levelName(view.setup.level);
  return `${tap} ${t`Free seats go to the computer (${level}), until a latecomer is let in.`}`;
}

/** After a match. Nothing, when a rematch is between the same people and leaves nobody out. */
export function rematchAdvice(view: RoomView): string | undefined {
  // The strip tells of someone who was let in.
  if (view.people.some(({ claim }) => claim?.answer === 'granted')) return undefined;
  const absent = namesOf(view.people.filter(({ absence, seat }) => absence && seat !== undefined));
  if (absent) return t`In a rematch, the computer replaces ${absent}.`;
  const names = namesOf(watchersOf(view).filter(isHere));
  const hasComputer = view.computers.some((_, seat) => !personIn(view, seat));
  return names && hasComputer && view.you === view.host
    ? t`To let ${names} play, change the seats.`
    : undefined;
}
