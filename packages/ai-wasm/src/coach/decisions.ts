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
  /** The sum of the squares of each hand's charge. */
  readonly squares: number;
  readonly slips: Readonly<Partial<Record<Theme, Slips>>>;
}

function total<T>(items: readonly T[], of: (item: T) => number): number {
  return items.reduce((sum, item) => sum + of(item), 0);
}

function byTheme(slipsOf: (theme: Theme) => Slips): Decisions['slips'] {
  const entries = THEMES.map((theme) => [theme, slipsOf(theme)] as const);
  return Object.fromEntries(entries.filter(([, { count }]) => count > 0));
}

/** From the grades of one seat's choices in each hand. */
export function decisionsIn(hands: readonly (readonly Grade[])[]): Decisions {
  const grades = hands.flat();
  return {
    hands: hands.length,
    plays: grades.length,
    charged: totalCharge(grades),
    squares: total(hands, (hand) => totalCharge(hand) ** 2),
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
    squares: total(all, ({ squares }) => squares),
    slips: byTheme((theme) => ({
      count: total(all, ({ slips }) => slips[theme]?.count ?? 0),
      charged: total(all, ({ slips }) => slips[theme]?.charged ?? 0),
    })),
  };
}
