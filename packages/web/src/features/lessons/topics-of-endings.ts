// Cards about the end of a hand, and the start of the next.

import {
  act,
  conflictsOf,
  isPlay,
  nextLeader,
  RULE_RANGES,
  seatsOf,
  sideOf,
  tableOf,
  totalPips,
  type Hand,
  type House,
  type Outcome,
  type Table,
} from '@boneyard/engine';
import { plural, t } from '@lingui/core/macro';
import {
  inTurnFrom,
  nameOfSeat,
  nameOfSide,
  numberAnswers,
  type Answer,
  type Topic,
} from './card.ts';
import { awardText, sumText } from './explanations.ts';
import type { Moment } from './search.ts';

const winnerIn = (outcome?: Outcome): number | undefined =>
  outcome && 'winner' in outcome ? outcome.winner : undefined;
const awardIn = (outcome?: Outcome): number[] =>
  outcome && 'award' in outcome ? [outcome.award] : [];
const partnerOf = (seat: number): number => (seat + 2) % 4;
const isLocked = ({ outcome }: Hand): boolean =>
  outcome?.kind === 'lock' || outcome?.kind === 'tie';
const hasFewLeft = ({ held }: Hand): boolean => held.every((tiles) => tiles.length <= 4);

/** How the moment would have ended the hand under each of the other values of a rule. */
function otherOutcomes({ before, step }: Moment, rule: 'lock' | 'award'): (Outcome | undefined)[] {
  const { id, rules } = before.table;
  return RULE_RANGES[rule].values
    .filter((value) => value !== rules[rule])
    .map((value): House => ({ ...rules, carry: 'none', finish: 'reach', entry: 0, [rule]: value }))
    .filter((house) => conflictsOf({ ...rules, ...house }).length === 0)
    .map((house) => act({ ...before, table: tableOf({ table: id, house }) }, step.action).outcome);
}

function sideAnswers({ table, outcome }: Hand, you: number): Answer[] {
  const winner = winnerIn(outcome);
  return inTurnFrom(you, table.sides).map((side) => ({
    label: nameOfSide(table, side, you),
    isRight: winner !== undefined && sideOf(table, winner) === side,
  }));
}

function lockText({ table, held, outcome }: Hand, you: number): string {
  const winner = winnerIn(outcome);
  const pipsAt = (seat: number): number => totalPips(held[seat]!);
  if (winner === undefined) return t`Nobody scores for this hand.`;
  const [yours, theirs] = [you, (you + 1) % table.seats].map(pipsAt) as [number, number];
  if (table.rules.lock === 'locker')
    return t`Only you and the next seat compare: ${yours} pips against ${theirs}.`;
  const fewest = pipsAt(winner);
  if (table.rules.lock === 'seat' || !table.rules.partners)
    return plural(fewest, {
      one: 'The lightest hand decides, and it has # pip.',
      other: 'The lightest hand decides, and it has # pips.',
    });
  const [ours, others] = inTurnFrom(you, 2).map((side) =>
    sumText(
      inTurnFrom(you, table.seats)
        .filter((seat) => sideOf(table, seat) === side)
        .map(pipsAt),
    ),
  ) as [string, string];
  return t`Your side holds ${ours}, and theirs ${others}.`;
}

export const lock: Topic = {
  title: () => t`Who wins a lock`,
  rules: ['lock'],
  applies: () => true,
  shows: ({ after }) =>
    isLocked(after) && (after.outcome?.kind === 'lock' || after.table.rules.lock === 'nobody'),
  // Where partners play, another table's rule would give the lock to the other side.
  isTelling: (moment) => {
    const { table, outcome } = moment.after;
    const sideIn = (each?: Outcome): number | undefined =>
      winnerIn(each) === undefined ? undefined : sideOf(table, winnerIn(each)!);
    return (
      hasFewLeft(moment.after) &&
      (!table.rules.partners || sideIn(otherOutcomes(moment, 'lock')[0]) !== sideIn(outcome))
    );
  },
  quiz: ({ after }) => {
    const you = after.steps.findLast(({ action }) => isPlay(action))!.seat;
    return {
      you,
      hand: after,
      beside: 'allTiles',
      question: t`You laid the last tile, and then everyone passed. Who wins?`,
      answers: [
        ...sideAnswers(after, you),
        { label: t`Nobody`, isRight: after.outcome?.kind === 'tie' },
      ],
      explanation: lockText(after, you),
    };
  },
};

/** The difference is paid only after a lock. */
const showsLock = ({ rules }: Table): boolean =>
  rules.award === 'difference' && rules.lock !== 'nobody';

export const award: Topic = {
  title: () => t`What a hand is worth`,
  rules: ['award'],
  applies: () => true,
  shows: ({ after: { table, outcome }, step: { events } }) =>
    outcome?.kind === (showsLock(table) ? 'lock' : 'domino') &&
    events.length === 1 &&
    events[0]!.points > 0,
  isTelling: ({ after }) =>
    hasFewLeft(after) &&
    seatsOf(after.table).every(
      (seat) => after.held[seat]!.length === 0 || totalPips(after.held[seat]!) > 1,
    ) &&
    totalPips(after.held.flat()) > 10,
  quiz: (moment) => {
    const { after } = moment;
    const [right] = awardIn(after.outcome) as [number];
    const others = otherOutcomes(moment, 'award').flatMap(awardIn);
    return {
      you: winnerIn(after.outcome)!,
      hand: after,
      beside: 'allTiles',
      question: isLocked(after)
        ? t`You won this lock. What does it score?`
        : t`You laid your last tile. What does it score?`,
      answers: numberAnswers(right, [...others, right + 5]),
      explanation: awardText(after),
    };
  },
};

export const partners: Topic = {
  title: () => t`Two against two`,
  rules: ['partners'],
  applies: ({ rules }) => rules.partners,
  shows: ({ after }) => after.outcome?.kind === 'domino',
  // The winner's partner is left with the heaviest hand at the table.
  isTelling: ({ after, step }) => {
    const pips = after.held.map(totalPips);
    return hasFewLeft(after) && pips[partnerOf(step.seat)] === Math.max(...pips);
  },
  quiz: ({ after, step }) => {
    const you = partnerOf(step.seat);
    return {
      you,
      hand: after,
      beside: 'allTiles',
      question: t`Your partner has just gone out, and you still hold tiles. Who wins the hand?`,
      answers: sideAnswers(after, you),
      explanation: t`One partner going out wins the hand for both.`,
    };
  },
};

export const lead: Topic = {
  title: () => t`Who opens next`,
  rules: ['lead'],
  applies: ({ rules }) => rules.lead !== 'heaviest',
  // The winner is not the seat that the opening would pass to in turn.
  shows: ({ after }) =>
    after.outcome?.kind === 'domino' &&
    after.outcome.winner === after.opener &&
    nextLeader(after) !== undefined,
  quiz: ({ after }) => {
    const { table, opener: you } = after;
    const explanations = {
      rotate: t`The opening moves on to the next seat.`,
      winner: t`You won, so you open, with any tile you like.`,
      'winning-side': t`You open, or tap “Partner opens” when your tiles are poor.`,
    };
    return {
      you,
      hand: after,
      question:
        table.rules.lead === 'winning-side'
          ? t`You opened this hand, and won it. Who decides the next opening?`
          : t`You opened this hand, and won it. Who opens the next?`,
      answers: inTurnFrom(you, table.seats).map((seat) => ({
        label: nameOfSeat(table, seat, you),
        isRight: seat === nextLeader(after),
      })),
      explanation: explanations[table.rules.lead as keyof typeof explanations],
    };
  },
};
