// The table in words, for screen readers and for the prompt.

import {
  countOf,
  endOf,
  isPlay,
  sideOf,
  sidesOf,
  type Hand,
  type Line,
  type Play,
  type Player,
} from '@boneyard/engine';
import { YOU } from '../machine/game.ts';
import { counted, sideName } from '../ui/words.ts';

export function describeEnds(line: Line): string {
  if (line.ends.length === 0) return 'The line is empty.';
  return `Open ends: ${line.ends.map(({ arm, pip }) => `${arm} ${pip}`).join(', ')}.`;
}

export function describeGhost(line: Line, play: Play): string {
  if (play.kind === 'open') return `Open with ${play.tile}`;
  return `Lay ${play.tile} on the ${play.arm} ${endOf(line, play.arm)!.pip}`;
}

function describeCount(hand: Hand): string {
  return hand.table.countsFives ? ` Count ${countOf(hand.line)}.` : '';
}

/** The action that led to this state of the hand. */
export function describeLastStep(hand: Hand, players: readonly Player[]): string {
  const { seat, action, points } = hand.steps.at(-1)!;
  const { name } = players[seat]!;
  if (isPlay(action)) {
    const where =
      action.kind === 'open' ? `opened with ${action.tile}` : `laid ${action.tile} ${action.arm}`;
    return `${name} ${where}${points > 0 ? ` and scored ${points}` : ''}. ${describeEnds(hand.line)}${describeCount(hand)}`;
  }
  if (action.kind === 'pass') return `${name} passed.`;
  return `${name} drew ${seat === YOU ? hand.held[YOU]!.at(-1) : 'a tile'}.`;
}

export function describeOutcome({ outcome, table }: Hand, players: readonly Player[]): string {
  if (!outcome) return '';
  if (outcome.kind === 'tie') return 'Locked, and tied for fewest pips';
  const side = sideName(table, players, sideOf(table, outcome.winner));
  if (outcome.kind === 'target') return `${side} counted to the target`;
  return outcome.kind === 'domino'
    ? `Domino! ${players[outcome.winner]!.name} went out`
    : `Locked. ${side} had fewest pips`;
}

export function describeScores(hand: Hand, players: readonly Player[]): string {
  const scores = sidesOf(hand.table).map(
    (side) => `${sideName(hand.table, players, side)} ${hand.scores[side]}`,
  );
  return `${scores.join(', ')}, to ${hand.target}.`;
}

/** Everything that a sighted player has in view. */
export function describeTable(hand: Hand, players: readonly Player[]): string {
  const others = players
    .slice(1)
    .map(({ name }, index) => `${name} holds ${counted(hand.held[index + 1]!.length, 'tile')}.`);
  return [
    describeEnds(hand.line) + describeCount(hand),
    `You hold ${hand.held[YOU]!.join(', ') || 'nothing'}.`,
    ...others,
    `The boneyard holds ${hand.boneyard.length}.`,
    describeScores(hand, players),
  ].join(' ');
}
