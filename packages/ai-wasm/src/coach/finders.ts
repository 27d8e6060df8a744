// Finds the facts of `facts.ts` in a view.

import {
  bears,
  countOf,
  endOf,
  highEnd,
  isDouble,
  isPlay,
  lowEnd,
  openPips,
  pipsOf,
  playsOn,
  totalPips,
  type Action,
  type Hand,
  type Pip,
  type Play,
  type ScoreEvent,
  type View,
} from '@boneyard/engine';
import {
  choiceBetween,
  countBearing,
  counted,
  fitting,
  followUps,
  lastTiles,
  measure,
  nextMayLay,
  openOnlyAfter,
  pipsMatter,
  playsFrom,
  putUpBy,
  repliesTo,
  scorers,
  shutsOut,
  type After,
  type Choice,
  type Finder,
} from './choice.ts';
import type { Fact } from './facts.ts';

const letsWin: Finder = (choice) => {
  const isWon = ({ outcome }: Hand): boolean => outcome?.kind === 'target';
  const tiles = measure(
    choice,
    (after) => lastTiles(repliesTo(choice, after).filter(isWon)).length,
  );
  return tiles.played > tiles.best && { kind: 'letsWin', ...tiles };
};

const scores: Finder = (choice) => {
  const points = measure(choice, ({ hand }) => counted(hand));
  return points.best > points.played && { kind: 'scores', ...points };
};

/** These come with any count or any win, so they set no play apart. */
const PLAIN_EVENTS: readonly ScoreEvent['kind'][] = ['count', 'award', 'firstHands', 'carry'];

/** Leaves out any bonus that a return to love would take back at once. */
function bonusesAfter(choice: Choice, after: After): ScoreEvent[] {
  return followUps(choice, after)
    .map(({ steps }) => steps.at(-1)!.events)
    .filter((events) => events.every(({ kind }) => kind !== 'love'))
    .flat()
    .filter(({ kind, points }) => points > 0 && !PLAIN_EVENTS.includes(kind));
}

const bonus: Finder = (choice) => {
  const anyway = bonusesAfter(choice, choice.played).map((event) => event.kind);
  const event = bonusesAfter(choice, choice.best).find(({ kind }) => !anyway.includes(kind));
  return event && { kind: 'bonus', bonus: event.kind, points: event.points };
};

const lock: Finder = ({ known, best, played }) => {
  const locks = (after: After): boolean => fitting(after, [...known.unseen, ...after.kept]) === 0;
  if (locks(best) === locks(played)) return undefined;
  const tie = known.table.rules.lock === 'nobody' && { nobodyWins: true as const };
  return locks(best)
    ? { kind: 'locks', held: totalPips(best.kept), ...tie }
    : { kind: 'avoidsLock', held: totalPips(played.kept), ...tie };
};

const blocks: Finder = (choice) => {
  const { next: seat, best, played } = choice;
  const holds = shutsOut(choice, seat, best) && !shutsOut(choice, seat, played);
  return holds && { kind: 'blocks', seat, pips: [...best.open] };
};

const blocksPartner: Finder = (choice) => {
  const { partner: seat, best, played } = choice;
  if (seat === undefined) return undefined;
  const holds = shutsOut(choice, seat, played) && !shutsOut(choice, seat, best);
  return holds && { kind: 'blocksPartner', seat, pips: [...played.open] };
};

const rivalLacks: Finder = ({ next: seat, known, best, played }) => {
  const pip = openOnlyAfter(best, played, known.lacks[seat]!);
  return pip !== undefined && { kind: 'rivalLacks', seat, pip };
};

const partnerLacks: Finder = ({ partner: seat, known, best, played }) => {
  if (seat === undefined) return undefined;
  const pip = openOnlyAfter(played, best, known.lacks[seat]!);
  return pip !== undefined && { kind: 'partnerLacks', seat, pip };
};

const partnerSuit: Finder = (choice) => {
  const { partner: seat, best, played } = choice;
  if (seat === undefined) return undefined;
  const pip = openOnlyAfter(best, played, putUpBy(choice, seat));
  return pip !== undefined && { kind: 'partnerSuit', seat, pip };
};

const rivalSuit: Finder = (choice) => {
  const { next: seat, best, played } = choice;
  const pip = openOnlyAfter(played, best, putUpBy(choice, seat));
  return pip !== undefined && { kind: 'rivalSuit', seat, pip };
};

const exposes: Finder = (choice) => {
  const tiles = measure(choice, (after) => scorers(repliesTo(choice, after)));
  const count = countOf(choice.played.hand.line);
  return tiles.played > tiles.best && { kind: 'exposes', count, ...tiles };
};

const risks: Finder = (choice) => {
  const most = measure(choice, (after) => Math.max(0, ...repliesTo(choice, after).map(counted)));
  return most.played > most.best && { kind: 'risks', ...most };
};

const setsUp: Finder = (choice) => {
  const tiles = measure(choice, (after) => scorers(followUps(choice, after)));
  return tiles.best > tiles.played && { kind: 'setsUp', ...tiles };
};

/** Whether the seat moves again straight after the reply, which cannot be the last tile. */
function answersReply({ known, next }: Choice): boolean {
  return known.table.seats === 2 && known.sizes[next]! > 1;
}

const comeback: Finder = (choice) => {
  if (!answersReply(choice) || choice.known.table.rules.count === 'none') return undefined;
  const isUnanswered = (reply: Hand): boolean => scorers(playsFrom(reply)) === 0;
  const tiles = measure(
    choice,
    (after) => lastTiles(repliesTo(choice, after).filter(isUnanswered)).length,
  );
  // Otherwise the best play only allows fewer replies, and answers none of them.
  const answersSome = !repliesTo(choice, choice.best).every(isUnanswered);
  return tiles.played > tiles.best && answersSome && { kind: 'comeback', ...tiles };
};

const stranded: Finder = (choice) => {
  if (!answersReply(choice)) return undefined;
  const tiles = measure(choice, (after) => {
    const blocking = repliesTo(choice, after).filter(
      ({ line }) => playsOn(line, after.kept).length === 0,
    );
    return lastTiles(blocking).length;
  });
  return tiles.played > tiles.best && { kind: 'stranded', ...tiles };
};

const shutsDouble: Finder = (choice) => {
  const { best, played } = choice;
  const pips = nextMayLay(choice).filter(isDouble).map(highEnd);
  const doubles = measure(choice, ({ open }) => open.filter((pip) => pips.includes(pip)).length);
  const pip = openOnlyAfter(played, best, pips);
  return pip !== undefined && doubles.played > doubles.best && { kind: 'shutsDouble', pip };
};

const heavyReply: Finder = (choice) => {
  if (!pipsMatter(choice)) return undefined;
  const pips = measure(choice, (after) =>
    Math.max(0, ...lastTiles(repliesTo(choice, after)).map(pipsOf)),
  );
  return pips.played - pips.best >= 2 && { kind: 'heavyReply', ...pips };
};

const letsSquare: Finder = (choice) => {
  const isSquare = ({ line }: Hand): boolean => openPips(line).length === 1;
  const tiles = measure(
    choice,
    (after) => lastTiles(repliesTo(choice, after).filter(isSquare)).length,
  );
  return tiles.played > tiles.best && { kind: 'letsSquare', ...tiles };
};

const covers: Finder = (choice) => {
  const last = choice.steps.findLast(({ action }) => isPlay(action));
  if (last?.action.kind !== 'play' || [choice.seat, choice.partner].includes(last.seat))
    return undefined;
  const { arm, pip } = endOf(last.line, last.action.arm)!;
  const isLeft = endOf(choice.played.hand.line, arm)!.pip === pip;
  return isLeft && !choice.best.open.includes(pip) && { kind: 'covers', seat: last.seat, pip };
};

const strongSuit: Finder = ({ known, best, played }) => {
  const strong = ({ open, kept }: After): Pip[] =>
    open.filter((pip) => countBearing(kept, pip) >= Math.max(countBearing(known.unseen, pip), 2));
  const pip = openOnlyAfter(best, played, strong(best));
  if (pip === undefined || strong(played).length > 0) return undefined;
  const count = countBearing(best.kept, pip);
  return { kind: 'strongSuit', pip, count, left: count + countBearing(known.unseen, pip) };
};

const repeats: Finder = (choice) => {
  const { seat, best, played } = choice;
  const held = putUpBy(choice, seat).filter((pip) => countBearing(best.kept, pip) > 0);
  const pip = openOnlyAfter(best, played, held);
  return pip !== undefined && { kind: 'repeats', pip };
};

const awkward: Finder = (choice) => {
  const ways = measure(
    choice,
    ({ tile }) =>
      choice.known.unseen.filter((each) => bears(each, highEnd(tile)) || bears(each, lowEnd(tile)))
        .length,
  );
  return ways.played > ways.best && { kind: 'awkward', ...ways };
};

const ownEnd: Finder = ({ known, best, played }) => {
  const owned = ({ open, kept }: After): Pip | undefined =>
    open.find(
      (pip) =>
        kept.some((tile) => bears(tile, pip)) && !known.unseen.some((tile) => bears(tile, pip)),
    );
  const pip = owned(best);
  return pip !== undefined && owned(played) === undefined && { kind: 'ownEnd', pip };
};

const options =
  (margin: number, atMost = Infinity): Finder =>
  (choice) => {
    const fit = measure(choice, (after) => fitting(after, after.kept));
    return fit.played <= atMost && fit.best - fit.played >= margin && { kind: 'options', ...fit };
  };

const double: Finder = ({ best, played }) =>
  isDouble(best.tile) && !isDouble(played.tile) && { kind: 'double', pip: highEnd(best.tile) };

const keepsDouble: Finder = ({ best, played }) => {
  const pip = highEnd(played.tile);
  const holds = isDouble(played.tile) && !isDouble(best.tile) && countBearing(best.kept, pip) > 1;
  return holds && { kind: 'keepsDouble', pip };
};

const control =
  (margin: number): Finder =>
  (choice) => {
    const fit = measure(choice, (after) => fitting(after, choice.known.unseen));
    return fit.played - fit.best >= margin && { kind: 'control', ...fit };
  };

const heavy =
  (margin: number): Finder =>
  (choice) => {
    const pips = measure(choice, ({ tile }) => pipsOf(tile));
    return pipsMatter(choice) && pips.best - pips.played >= margin && { kind: 'heavy', ...pips };
  };

const lastOfNumber: Finder = ({ best, played }) => {
  const lostBy = ({ tile, kept }: After): Pip | undefined =>
    [highEnd(tile), lowEnd(tile)].find((pip) => countBearing(kept, pip) === 0);
  const pip = lostBy(played);
  return pip !== undefined && lostBy(best) === undefined && { kind: 'lastOfNumber', pip };
};

/** The weightier reasons come first. */
export const FINDERS = [
  letsWin,
  scores,
  lock,
  bonus,
  blocks,
  blocksPartner,
  exposes,
  options(1, 0),
  ownEnd,
  double,
  partnerLacks,
  rivalLacks,
  partnerSuit,
  control(2),
  strongSuit,
  options(2),
  shutsDouble,
  stranded,
  heavy(4),
  lastOfNumber,
  risks,
  options(1),
  setsUp,
  comeback,
  rivalSuit,
  control(1),
  letsSquare,
  covers,
  repeats,
  awkward,
  heavyReply,
  heavy(2),
  keepsDouble,
];

/** How many tiles of this play's better number the seat holds. */
function suitOf({ tiles }: View, { tile }: Play): { pip: Pip; count: number } {
  return [highEnd(tile), lowEnd(tile)]
    .map((pip) => ({ pip, count: countBearing(tiles, pip) }))
    .toSorted((a, b) => b.count - a.count)[0]!;
}

const LONG_SUIT = 4;

/** Whether to open, or to leave it to the partner, turns on holding many of one number. */
function openingFact(view: View, best: Action): Fact | undefined {
  if (isPlay(best)) {
    const suit = suitOf(view, best);
    return suit.count >= LONG_SUIT - 1 ? { kind: 'longSuit', ...suit } : undefined;
  }
  const most = Math.max(...view.tiles.map((tile) => suitOf(view, { kind: 'open', tile }).count));
  return most <= LONG_SUIT ? { kind: 'noSuit', most } : undefined;
}

/** The first fact that speaks for `best` over `played`, if any does. */
export function factFor(view: View, best: Action, played: Action): Fact | undefined {
  if (!isPlay(best) || !isPlay(played)) return openingFact(view, best);
  const choice = choiceBetween(view, best, played);
  // Once the hand is over nobody moves again, so only the count can matter.
  const isLast = choice.best.hand.outcome || choice.played.hand.outcome;
  for (const find of isLast ? [scores] : FINDERS) {
    const fact = find(choice);
    if (fact) return fact;
  }
  return undefined;
}
