// How to play at a table, written from the rules in force so that it cannot disagree with the game.

import { OUT_BONUSES, tilesOf, type EventKind, type RuleName, type Table } from '@boneyard/engine';
import { t } from '@lingui/core/macro';
import { hasEffect, ruleText, weightText } from '../../i18n/rule-texts.ts';
import { eventName } from '../../i18n/tables.ts';
import { countExample, matchingExample, spinnerExample, type Example } from './examples.ts';

export interface Sentence {
  readonly text: string;
  /** The rule that it states, where it states one. */
  readonly rule?: RuleName;
  /** What the table calls out when this bonus is scored. */
  readonly term?: string;
}

export interface Section {
  readonly title: string;
  readonly sentences: readonly Sentence[];
  readonly example?: Example;
}

const PASS_BONUSES = ['allPass', 'openingPass'] as const;

const when = (applies: boolean, text: string): Sentence[] => (applies ? [{ text }] : []);

const canHaveNoWinner = ({ rules }: Table): boolean => rules.lock !== 'locker';

/** When the heaviest tile opens in place of the winner. */
function reopening(table: Table): Sentence[] {
  if (table.rules.lead !== 'winner' && table.rules.lead !== 'winning-side') return [];
  if (table.rules.finish !== 'love')
    return when(canHaveNoWinner(table), t`After a hand that nobody wins, the heaviest tile opens.`);
  const text = canHaveNoWinner(table)
    ? t`After a hand that nobody wins, and after the scores go back to 0, the heaviest tile opens.`
    : t`After the scores go back to 0, the heaviest tile opens.`;
  return [{ text }];
}

function heaviestText({ rules: { set, seats, tiles } }: Table): string {
  // Double-nine always leaves tiles over.
  return seats * tiles === tilesOf(set).length
    ? t`Every tile is dealt, so the heaviest is always the 6-6.`
    : `${weightText()} ${t`With equal pips, the higher end decides: 6-1 beats 5-2.`}`;
}

export function sectionsOf(table: Table, target: number): Section[] {
  const { rules } = table;
  const state = (...names: RuleName[]): Sentence[] =>
    names
      .filter((rule) => hasEffect(rule, rules))
      .map((rule) => ({ rule, text: ruleText(rule, rules, target) }));
  const bonuses = (...names: (RuleName & EventKind)[]): Sentence[] =>
    names.flatMap((name) => state(name).map((each) => ({ ...each, term: eventName(name, table) })));
  const counts = rules.count !== 'none';
  const usesWeight = rules.first === 'heaviest' || rules.lead !== 'rotate';
  const sections: Section[] = [
    {
      title: t`The aim`,
      sentences: [
        { text: t`Be the first to lay all your tiles, and score hand by hand.` },
        ...state('finish', 'entry'),
      ],
    },
    {
      title: t`The deal`,
      sentences: [
        ...state('seats', 'partners', 'set', 'tiles'),
        ...when(table.playsRight && rules.seats > 2, t`The turn passes to the right.`),
      ],
    },
    {
      title: t`Who opens`,
      sentences: [
        ...state('first', 'lead'),
        ...reopening(table),
        ...when(usesWeight, heaviestText(table)),
      ],
    },
    {
      title: t`On your turn`,
      sentences: [
        { text: t`Lay a tile that matches an open end. If one fits, you must play.` },
        ...state('draw'),
      ],
      example: matchingExample(table),
    },
    {
      title: t`Counting the ends`,
      sentences: [
        ...state('count'),
        ...when(
          counts,
          t`A double at an end counts both halves, and so does the opening tile while it is alone.`,
        ),
        ...when(
          counts && rules.finish === 'reach',
          t`A count that reaches the target wins the match on the spot.`,
        ),
        ...when(
          counts && rules.finish === 'exact',
          t`The count of your last tile and the points for the hand are one score: both are kept, or both are lost.`,
        ),
        ...(rules.spinner ? [] : state('spinner')),
      ],
      example: countExample(table),
    },
    {
      title: t`The spinner`,
      sentences: rules.spinner
        ? [
            ...state('spinner'),
            ...when(
              counts,
              t`It stops counting then, and its short sides count only once a tile lies on them.`,
            ),
          ]
        : [],
      example: spinnerExample(table),
    },
    {
      title: t`The end of a hand`,
      sentences: [
        {
          text: t`Whoever lays their last tile wins the hand. If every seat passes in a row, the hand is locked.`,
        },
        ...state('lock', 'award', 'carry'),
      ],
    },
    {
      title: t`Bonuses`,
      sentences: [
        ...when(
          state(...OUT_BONUSES).length > 1,
          t`Of the bonuses for going out, only the largest counts.`,
        ),
        ...when(
          state(...PASS_BONUSES).length > 0,
          t`A bonus for a pass is lost if it would reach the target.`,
        ),
        ...bonuses(...OUT_BONUSES, ...PASS_BONUSES, 'firstHands'),
        ...when(
          hasEffect('firstHands', rules) && canHaveNoWinner(table),
          t`A hand that nobody wins uses up its bonus.`,
        ),
      ],
    },
  ];
  return sections.filter(({ sentences }) => sentences.length > 0);
}
