// Examples are not written down: they are found by playing hands under the rules in force.

import {
  act,
  legalActions,
  orderOf,
  startHand,
  type Hand,
  type HandStart,
  type Step,
  type Table,
} from '@boneyard/engine';

/** One action, with the hand on either side of it. */
export interface Moment {
  readonly before: Hand;
  readonly after: Hand;
  readonly step: Step;
}

export interface Wanted {
  /** How the hand must begin, where not as usual. */
  readonly start?: (table: Table, target: number) => Partial<HandStart>;
  /** The longest line worth looking at, for what happens early in a hand. */
  readonly within?: number;
  readonly shows: (moment: Moment) => boolean;
  /** What makes an example better still. One without it is taken if no other is found. */
  readonly isTelling?: (moment: Moment) => boolean;
}

/** Enough for an ending that comes once in fifty hands. */
const MAX_DEALS = 300;
const SEED = '0'.repeat(64);

/** Each legal action at each turn of one hand. The deal's number picks the one that is followed. */
function* momentsOf(start: Hand, deal: number): Generator<Moment> {
  let before = start;
  while (!before.outcome) {
    const hands = legalActions(before).map((action) => act(before, action));
    for (const after of hands) yield { before, after, step: after.steps.at(-1)! };
    before = hands[deal % hands.length]!;
  }
}

/** The same rules always give the same example. There is none for what the rules make impossible. */
export function findMoment(
  table: Table,
  target: number,
  { start, within = Infinity, shows, isTelling }: Wanted,
): Moment | undefined {
  const { set, lead, entry } = table.rules;
  const usual = {
    leader: lead === 'heaviest' ? undefined : 0,
    mayDefer: false,
    // Off 0, so that no score is lost to a rule that the example is not about.
    scores: Array<number>(table.sides).fill(Math.min(entry, target - 1)),
    ...start?.(table, target),
  };
  let plain: Moment | undefined;
  for (let deal = 0; deal < MAX_DEALS; deal++) {
    const hand = startHand({ table, target, order: orderOf(SEED, String(deal), set), ...usual });
    for (const moment of momentsOf(hand, deal)) {
      if (moment.before.line.plays.length > within) break;
      if (!shows(moment)) continue;
      if (isTelling?.(moment) ?? true) return moment;
      plain ??= moment;
    }
  }
  return plain;
}
