// The line as shapes alone. Every arm keeps an exit that no tile and no other arm's exit touches, and
// a tile laid in an exit leaves a new one inside it. So in any legal hand no arm is ever shut in, and
// no tile touches one that it was not played on.

import { ARMS, type Arm } from '@boneyard/engine';
import { boxAround, moved, touches, union, type Box, type Point } from './box.ts';
import {
  crosswise,
  DOWN,
  exitsFrom,
  LEFT,
  movesFrom,
  RIGHT,
  sidesOf,
  UP,
  type Exit,
  type Move,
  type Tip,
} from './tip.ts';

interface Limb {
  readonly tip: Tip;
  /** The tile that the next one is played on. */
  readonly last: Box;
  /** The exits that no tile blocks. */
  readonly exits: readonly Exit[];
}

export interface Figure {
  /** The tiles' places, in the order that they were added. */
  readonly moves: readonly Move[];
  readonly bounds: Box;
  /** In the order of `ARMS`. */
  readonly limbs: readonly Limb[];
  /** The exit that each limb keeps. */
  readonly kept: readonly Exit[];
  readonly awaitsSpinner: boolean;
  readonly turns: number;
}

function limbOf(figure: Figure, arm: Arm): Limb {
  return figure.limbs[ARMS.indexOf(arm)]!;
}

function blocks(box: Box, { corridor, doorway }: Exit): boolean {
  return touches(box, corridor) || doorway.some((part) => touches(box, part));
}

function cross(one: Exit, other: Exit): boolean {
  return blocks(one.corridor, other) || one.doorway.some((part) => blocks(part, other));
}

/** An exit for each limb such that none cross, by backtracking. */
function chooseExits(limbs: readonly Limb[], chosen: readonly Exit[] = []): Exit[] | undefined {
  if (chosen.length === limbs.length) return [...chosen];
  for (const exit of limbs[chosen.length]!.exits) {
    const all =
      !chosen.some((other) => cross(exit, other)) && chooseExits(limbs, [...chosen, exit]);
    if (all) return all;
  }
  return undefined;
}

function limbAt(tip: Tip, last: Box): Limb {
  return { tip, last, exits: exitsFrom(tip) };
}

function spinnerEnds({ box, tip }: Move): Limb[] {
  return sidesOf(tip.heading).map((heading) =>
    limbAt({ at: moved(tip.at, heading, 0.5), heading, kind: 'spinner' }, box),
  );
}

/** One tile, with the left arm on its left. */
export function startFigure(isDouble: boolean, hasSpinner: boolean): Figure {
  const centre = { x: 0, y: 0 };
  const box = isDouble ? boxAround(centre, 1, 2) : boxAround(centre, 2, 1);
  const kind = isDouble ? (hasSpinner ? 'spinner' : 'double') : 'half';
  const limbs = [LEFT, RIGHT].map((heading) =>
    limbAt({ at: moved(centre, heading, isDouble ? 0 : 0.5), heading, kind }, box),
  );
  const move = { box, tip: limbs[1]!.tip };
  if (kind === 'spinner') limbs.push(...spinnerEnds(move));
  return {
    moves: [move],
    bounds: box,
    limbs,
    kept: chooseExits(limbs)!,
    awaitsSpinner: hasSpinner && !isDouble,
    turns: 0,
  };
}

/** Until the spinner comes the line is a staircase, so that either tip has room for two more arms. */
const STAIRS: readonly (readonly Point[])[] = [
  [LEFT, UP],
  [RIGHT, DOWN],
];

function withMove(figure: Figure, index: number, move: Move): Figure | undefined {
  const { box, tip } = move;
  const limb = figure.limbs[index]!;
  if (figure.awaitsSpinner && !STAIRS[index]!.includes(tip.heading)) return undefined;
  // Each arm's doorway stays clear, so that its ghost has a place whatever the other ghosts do.
  const isInDoorway = figure.kept.some(
    ({ doorway }, each) => each !== index && doorway.some((part) => touches(box, part)),
  );
  if (isInDoorway) return undefined;
  let exits = exitsFrom(tip);
  for (const { box: other } of figure.moves) {
    if (other !== limb.last && touches(box, other)) return undefined;
    if (exits.some((exit) => blocks(other, exit)))
      exits = exits.filter((exit) => !blocks(other, exit));
  }
  const limbs: Limb[] = figure.limbs.map((each) =>
    each === limb
      ? { tip, last: box, exits }
      : { ...each, exits: each.exits.filter((exit) => !blocks(box, exit)) },
  );
  if (tip.kind === 'spinner') limbs.push(...spinnerEnds(move));
  const kept = chooseExits(limbs);
  return (
    kept && {
      moves: [...figure.moves, move],
      bounds: union(figure.bounds, box),
      limbs,
      kept,
      awaitsSpinner: figure.awaitsSpinner && tip.kind !== 'spinner',
      turns: figure.turns + Number(tip.heading !== limb.tip.heading),
    }
  );
}

/** Every safe way to add a tile to an arm. There is always one. */
export function extensionsOf(figure: Figure, arm: Arm, isDouble: boolean): Figure[] {
  const { tip } = limbOf(figure, arm);
  const double = crosswise(tip);
  const spinner: Move = { ...double, tip: { ...double.tip, kind: 'spinner' } };
  const moves = isDouble ? [figure.awaitsSpinner ? spinner : double] : movesFrom(tip);
  return moves
    .flatMap((move) => withMove(figure, ARMS.indexOf(arm), move) ?? [])
    .filter((next) => !next.awaitsSpinner || hasRoomForSpinner(next));
}

/** A turn close to the other tip would leave the spinner's arms too near it. */
function hasRoomForSpinner(figure: Figure): boolean {
  return figure.limbs.every((_, index) => extensionsOf(figure, ARMS[index]!, true).length > 0);
}

/** The tiles, and the square beyond each arm where its number is shown. */
export function extentOf({ bounds, kept }: Figure): Box {
  return kept.reduce((box, { mouth }) => union(box, boxAround(mouth, 1)), bounds);
}
