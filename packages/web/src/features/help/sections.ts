// How to play at a table, written from the rules in force so that it cannot disagree with the game.

import { OUT_BONUSES, type RuleName, type Table } from '@boneyard/engine';
import { t } from '@lingui/core/macro';
import { hasEffect, ruleText, weightText } from '../../i18n/rule-texts.ts';
import { countExample, matchingExample, spinnerExample, type Example } from './examples.ts';

export interface Sentence {
  readonly text: string;
  /** The rule that it states, where it states one. */
  readonly rule?: RuleName;
}

export interface Section {
  readonly title: string;
  readonly sentences: readonly Sentence[];
  readonly example?: Example;
}

const PASS_BONUSES = ['allPass', 'openingPass'] as const;

const when = (applies: boolean, text: string): Sentence[] => (applies ? [{ text }] : []);

function reopeningText({ rules }: Table): string {
  return rules.finish === 'love'
    ? t`After a hand that nobody wins, and after the scores go back to 0, the heaviest tile opens.`
    : t`After a hand that nobody wins, the heaviest tile opens.`;
}

export function sectionsOf(table: Table, target: number): Section[] {
  const { rules } = table;
  const state = (...names: RuleName[]): Sentence[] =>
    names
      .filter((rule) => hasEffect(rule, rules))
      .map((rule) => ({ rule, text: ruleText(rule, rules, target) }));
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
        ...when(table.winnerOpens, reopeningText(table)),
        ...when(usesWeight, weightText()),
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
              t`It stops counting then, and its top and bottom count only once a tile lies on them.`,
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
        ...state(...OUT_BONUSES),
        ...when(state(...OUT_BONUSES).length > 1, t`Only the largest of these counts.`),
        ...state(...PASS_BONUSES),
        ...when(
          state(...PASS_BONUSES).length > 0,
          t`A bonus for a pass is lost if it would reach the target.`,
        ),
        ...state('firstHands'),
        ...when(hasEffect('firstHands', rules), t`A hand that nobody wins uses up its bonus.`),
      ],
    },
  ];
  return sections.filter(({ sentences }) => sentences.length > 0);
}
