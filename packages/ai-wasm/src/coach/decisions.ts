// What a player's choices lost, summed so that matches can be added together.

import { themeOf, THEMES, type Theme } from './facts.ts';
import { isSlip, totalCharge, type Grade } from './scale.ts';

interface Slips {
  readonly count: number;
  readonly charged: number;
}

/** Charges are in points at Draw, at any table. */
export interface Decisions {
  readonly hands: number;
  /** The plays that were not forced. */
  readonly plays: number;
  readonly charged: number;
  /** What plays picked at random would have been charged. */
  readonly atRandom: number;
  /** Sums over the hands, for the spread: of `charged` squared, `atRandom` squared, and their product. */
  readonly squares: number;
  readonly randomSquares: number;
  readonly products: number;
  readonly slips: Readonly<Partial<Record<Theme, Slips>>>;
}

function total<T>(items: readonly T[], of: (item: T) => number): number {
  return items.reduce((sum, item) => sum + of(item), 0);
}

function byTheme(slipsOf: (theme: Theme) => Slips): Decisions['slips'] {
  const entries = THEMES.map((theme) => [theme, slipsOf(theme)] as const);
  return Object.fromEntries(entries.filter(([, { count }]) => count > 0));
}

type Decision = Grade & Pick<Decisions, 'atRandom'>;

const atRandomIn = (all: readonly Pick<Decisions, 'atRandom'>[]): number =>
  total(all, ({ atRandom }) => atRandom);

/** From the grades of one seat's choices in each hand. */
export function decisionsIn(hands: readonly (readonly Decision[])[]): Decisions {
  const grades = hands.flat();
  return {
    hands: hands.length,
    plays: grades.length,
    charged: totalCharge(grades),
    atRandom: atRandomIn(grades),
    squares: total(hands, (hand) => totalCharge(hand) ** 2),
    randomSquares: total(hands, (hand) => atRandomIn(hand) ** 2),
    products: total(hands, (hand) => totalCharge(hand) * atRandomIn(hand)),
    slips: byTheme((theme) => {
      const slips = grades.filter((grade) => isSlip(grade) && themeOf(grade.fact) === theme);
      return { count: slips.length, charged: totalCharge(slips) };
    }),
  };
}

export function addDecisions(all: readonly Decisions[]): Decisions {
  return {
    hands: total(all, ({ hands }) => hands),
    plays: total(all, ({ plays }) => plays),
    charged: total(all, ({ charged }) => charged),
    atRandom: atRandomIn(all),
    squares: total(all, ({ squares }) => squares),
    randomSquares: total(all, ({ randomSquares }) => randomSquares),
    products: total(all, ({ products }) => products),
    slips: byTheme((theme) => ({
      count: total(all, ({ slips }) => slips[theme]?.count ?? 0),
      charged: total(all, ({ slips }) => slips[theme]?.charged ?? 0),
    })),
  };
}

/** The charges, as a share of what random plays would have been charged. */
export function shareOf({ charged, atRandom }: Decisions): number {
  return charged / atRandom;
}
