import { ARMS, type Arm, type Play } from './action.ts';
import type { Objection } from './reasons.ts';
import type { Table } from './table.ts';
import { bears, highEnd, isDouble, lowEnd, otherEnd, type Pip, type Tile } from './tile.ts';

/** The open end of an arm: the number that it shows, and the tile that shows it. */
export interface End {
  readonly arm: Arm;
  readonly pip: Pip;
  readonly tile: Tile;
}

export interface Line {
  readonly plays: readonly Play[];
  readonly ends: readonly End[];
  readonly spinner?: Tile;
}

export const EMPTY_LINE: Line = { plays: [], ends: [] };

export function endOf(line: Line, arm: Arm): End | undefined {
  return line.ends.find((end) => end.arm === arm);
}

/** Every way to lay one of these tiles. On an empty line, any of them opens. */
export function playsOn(line: Line, tiles: readonly Tile[]): Play[] {
  if (line.plays.length === 0) return tiles.map((tile) => ({ kind: 'open', tile }));
  return tiles.flatMap((tile) =>
    line.ends
      .filter((end) => bears(tile, end.pip))
      .map((end): Play => ({ kind: 'play', tile, arm: end.arm })),
  );
}

/** Why a play does not fit the line, or nothing when it does. */
export function misfit(line: Line, play: Play): Objection | undefined {
  if (play.kind === 'open') return line.plays.length > 0 ? { code: 'needsArm' } : undefined;
  if (line.plays.length === 0) return { code: 'takesNoArm' };
  const end = endOf(line, play.arm);
  if (!end) return { code: 'armClosed', arm: play.arm };
  return bears(play.tile, end.pip) ? undefined : { code: 'armShows', arm: end.arm, pip: end.pip };
}

/** Lays a tile that fits. */
export function lay(table: Table, line: Line, play: Play): Line {
  const { tile } = play;
  const ends: End[] =
    play.kind === 'open'
      ? [
          { arm: 'left', pip: highEnd(tile), tile },
          { arm: 'right', pip: lowEnd(tile), tile },
        ]
      : line.ends.map((end) =>
          end.arm === play.arm ? { arm: end.arm, pip: otherEnd(tile, end.pip), tile } : end,
        );
  const plays = [...line.plays, play];
  const spinner = line.spinner ?? (table.rules.spinner && isDouble(tile) ? tile : undefined);
  if (!spinner) return { plays, ends };
  if (ends.length === 2 && ends.every((end) => end.tile !== spinner)) {
    ends.push(...ARMS.slice(2).map((arm) => ({ arm, pip: highEnd(spinner), tile: spinner })));
  }
  return { plays, ends, spinner };
}

export function lineAfter(table: Table, plays: readonly Play[]): Line {
  return plays.reduce((line, play) => lay(table, line, play), EMPTY_LINE);
}

/** The numbers that can be played on, each once. */
export function openPips(line: Line): Pip[] {
  return [...new Set(line.ends.map((end) => end.pip))];
}

/** What each arm adds to the count, leaving out the spinner's bare top and bottom. */
export function countedEnds(line: Line): number[] {
  if (line.plays.length === 1) return line.ends.map((end) => end.pip);
  return line.ends
    .filter((end, index) => index < 2 || end.tile !== line.spinner)
    .map((end) => (isDouble(end.tile) ? 2 * end.pip : end.pip));
}

/** The total of the ends. */
export function countOf(line: Line): number {
  return countedEnds(line).reduce((sum, pips) => sum + pips, 0);
}

function timesIn(count: number, divisor: number): number {
  return count % divisor === 0 ? count / divisor : 0;
}

/** What the count of this line is worth to the side that made it. */
export function pointsFor(table: Table, line: Line): number {
  const { count } = table.rules;
  if (count === 'none') return 0;
  const total = countOf(line);
  return count === 'fives' ? 5 * timesIn(total, 5) : timesIn(total, 5) + timesIn(total, 3);
}
