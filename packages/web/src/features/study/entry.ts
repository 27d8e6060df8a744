// A hand as one seat saw it. It is kept as that seat's latest view, and the earlier ones are derived.

import {
  canFit,
  formatAction,
  handFitting,
  InputError,
  isPlay,
  knowledgeOf,
  parseAction,
  parsePosition,
  playsOn,
  rewind,
  viewOf,
  type Tile,
  type View,
} from '@boneyard/engine';
import { endName } from '../../i18n/ends.ts';

/** An action, with its tile if it is the seat's own draw. */
export interface Entered {
  readonly action: string;
  readonly drew?: Tile;
}

/** The view after so many of its actions. */
export function viewAt(view: View, count: number): View {
  const hand = handFitting(view);
  return {
    ...view,
    ...viewOf(count < view.actions.length ? rewind(hand, count) : hand, view.seat),
  };
}

export function enteredIn(view: View): Entered[] {
  const hand = handFitting(view);
  const drawn = [...viewOf(hand, view.seat).drawn];
  return hand.steps.map(({ seat, action }) => ({
    action: formatAction(action),
    ...(seat === view.seat && action.kind === 'draw' && { drew: drawn.shift() }),
  }));
}

function after(view: View, { action, drew }: Entered): Omit<View, 'legal'> {
  const { legal: _legal, tiles, drawn = [], actions, ...terms } = view;
  const parsed = parseAction(action);
  const isOwn = knowledgeOf(view).turn === view.seat;
  const kept = tiles.filter((tile) => !(isOwn && isPlay(parsed) && parsed.tile === tile));
  const gained = drew ? [drew] : [];
  return {
    ...terms,
    tiles: [...kept, ...gained],
    drawn: [...drawn, ...gained],
    actions: [...actions, action],
  };
}

/** The view after as many of these as can still follow it. */
export function withEntered(start: View, entered: readonly Entered[]): View {
  let view = start;
  try {
    for (const each of entered) view = parsePosition(after(view, each));
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
  }
  return view;
}

/** All that another seat could do here, for all that this one knows. Ends of one name count once. */
export function possibleActions(view: View): string[] {
  const { table, line, unseen, boneyardSize } = knowledgeOf(view);
  const plays = new Map(
    playsOn(line, unseen).map((play) => [
      play.tile + (play.kind === 'play' ? endName(line, play.arm) : ''),
      formatAction(play),
    ]),
  );
  const stuck = table.rules.draw && boneyardSize > 0 ? 'draw' : 'pass';
  const mayDefer = view.actions.length === 0 && table.rules.lead === 'winning-side' && !view.forced;
  const others = line.plays.length > 0 ? [stuck] : mayDefer ? ['defer'] : [];
  return [...plays.values(), ...others].filter((action) => canFit(after(view, { action })));
}

/** The tiles that the seat itself could draw here. */
export function possibleDraws(view: View): Tile[] {
  return knowledgeOf(view).unseen.filter((drew) => canFit(after(view, { action: 'draw', drew })));
}
