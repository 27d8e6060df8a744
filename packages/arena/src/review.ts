import {
  describeLoss,
  explain,
  roundAccount,
  type Review,
  type ReviewedPlay,
  type SeatReview,
} from '@boneyard/ai-wasm';
import { printable, type Player } from '@boneyard/engine';
import { signed } from './duel/report.ts';

function describePlay(play: ReviewedPlay, nameOf: (seat: number) => string): string {
  const why = explain(play);
  const head = `hand ${play.hand}, action ${String(play.action).padEnd(3)}${nameOf(play.seat).padEnd(18)} ${play.played.padEnd(11)}`;
  const cost = play.grade === 'best' ? '' : `, loses ${describeLoss(play)}`;
  return why ? `${head}${play.grade}${cost}. ${why}` : head + play.grade;
}

function describeSeat({ accuracy, account }: SeatReview, name: string): string {
  const { margin, deals, draws, own, others } = roundAccount(account, 1);
  return (
    `${name}: accuracy ${accuracy?.toFixed(0) ?? 'none'}; its side's margin ${signed(margin, 1)} = deals ${signed(deals, 1)}, ` +
    `draws and hidden tiles ${signed(draws, 1)}, own play ${signed(-own, 1)}, others' play ${signed(others, 1)}`
  );
}

export function describeReview(review: Review, players: readonly Player[]): string {
  const nameOf = (seat: number): string =>
    [`seat ${seat}`, printable(players[seat]!.name)].filter(Boolean).join(', ');
  return [
    ...review.plays.map((play) => describePlay(play, nameOf)),
    '',
    ...review.seats.map((seat, index) => describeSeat(seat, nameOf(index))),
  ].join('\n');
}

export function reviewAsJson({ plays, seats }: Review): string {
  const rows = plays.map(({ analysis, fact: _fact, ...play }, index) => ({
    ...play,
    why: explain(plays[index]!),
    values: analysis.plays,
  }));
  return JSON.stringify({ plays: rows, seats });
}
