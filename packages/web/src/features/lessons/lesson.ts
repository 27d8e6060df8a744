// A table's one-minute lesson: a few cards on what is special to it, chosen from the rules in force.

import { DEFAULT_RULES, RULE_NAMES, type RuleName, type Table } from '@boneyard/engine';
import { drawsFromBoneyard, hasEffect } from '../../i18n/rule-texts.ts';
import type { Topic } from './card.ts';
import { findMoment, type Moment } from './search.ts';
import { counting, countingDoubles, matching, opening, spinner, stuck } from './topics-in-play.ts';
import { award, lead, lock, partners } from './topics-of-endings.ts';
import {
  allPass,
  carry,
  entry,
  exact,
  firstHands,
  love,
  openingPass,
  outBonuses,
} from './topics-of-scores.ts';

export interface Card {
  readonly topic: Topic;
  readonly moment: Moment;
}

export interface Lesson {
  readonly cards: readonly Card[];
  /** Said at the end: what is special to the table and has no card, and how the match is won. */
  readonly recap: readonly RuleName[];
}

/** In the order of teaching: from the deal to the end of the match. */
const TOPICS = [
  matching,
  opening,
  stuck,
  counting,
  countingDoubles,
  spinner,
  entry,
  openingPass,
  allPass,
  partners,
  award,
  ...outBonuses,
  firstHands,
  lock,
  carry,
  lead,
  exact,
  love,
];
/** What fills a lesson at a table with little of its own. */
const BASICS = [award, lock, stuck, lead];
/** What gives way, from the last, when a table has too much, since a sentence says it as well as a card. */
const MINOR = [lead, stuck, countingDoubles, matching, partners];

/** What every player asks of a table that is new to them. */
const ALWAYS_TOLD: readonly RuleName[] = ['tiles', 'draw', 'spinner', 'lead', 'award'];

const MIN_CARDS = 3;
const MAX_CARDS = 5;

function isSpecial({ rules, house }: Table, name: RuleName): boolean {
  // With every tile dealt, a table that draws plays as one that does not.
  if (name === 'draw' && !drawsFromBoneyard(rules)) return name in house;
  return name in house || String(rules[name]) !== String(DEFAULT_RULES[name]);
}

/** Lower comes first: house rules, then what sets the table apart, then the basics. */
function rankOf(topic: Topic, table: Table): number {
  const [subject] = topic.rules as [RuleName];
  if (!isSpecial(table, subject))
    return BASICS.includes(topic) ? 100 + BASICS.indexOf(topic) : Infinity;
  return (subject in table.house ? 0 : 10) + MINOR.indexOf(topic);
}

export function lessonFor(table: Table, target: number): Lesson {
  const ranked = TOPICS.filter(
    (topic) => topic.applies(table) && rankOf(topic, table) < Infinity,
  ).toSorted((a, b) => rankOf(a, table) - rankOf(b, table));
  const cards: Card[] = [];
  for (const topic of ranked) {
    if (cards.length >= (isSpecial(table, topic.rules[0]!) ? MAX_CARDS : MIN_CARDS)) break;
    const moment = findMoment(table, target, topic);
    if (moment) cards.push({ topic, moment });
  }
  const taught = new Set(cards.flatMap(({ topic }) => (topic.text ? [] : topic.rules)));
  const isLeft = (name: RuleName): boolean =>
    name !== 'seats' && !taught.has(name) && hasEffect(name, table.rules);
  return {
    cards: cards.toSorted((a, b) => TOPICS.indexOf(a.topic) - TOPICS.indexOf(b.topic)),
    recap: RULE_NAMES.filter(
      (name) =>
        name === 'finish' ||
        (isLeft(name) && (isSpecial(table, name) || ALWAYS_TOLD.includes(name))),
    ),
  };
}
