// The place of every tile, as a pure function of the plays so far and the felt's size.

import {
  ARMS,
  endOf,
  formatAction,
  highEnd,
  isDouble,
  lineAfter,
  lowEnd,
  otherEnd,
  type Arm,
  type End,
  type Line,
  type Play,
  type Table,
  type Tile,
} from '@boneyard/engine';
import { boxAround, overlaps, union, type Box, type Point, type Size } from './box.ts';
import { fitCamera } from './camera.ts';
import { extensionsOf, startFigure, type Figure } from './figure.ts';
import { bestFigure, bestNext, likelyScale } from './search.ts';
import { spotOf, type Spot } from './spot.ts';
import { shortestFirst, starOf } from './star.ts';

/** The line takes a new shape only to make its tiles this many times as large. */
const RESHAPE_GAIN = 1.2;
/** A search for a new shape is skipped unless one this much better than usual would do. */
const BEST_CASE = 1.1;

/** An open end, and the free square beyond it. */
export interface OpenEnd extends End {
  readonly at: Point;
}

export interface Layout {
  /** A spot for each tile of the line, in the order that they were played. */
  readonly spots: readonly Spot[];
  readonly ends: readonly OpenEnd[];
  /** What the camera keeps in view: the tiles and the open ends. */
  readonly bounds: Box;
  /** Where a play would lie. */
  ghostOf(play: Play): Spot;
}

interface Stage extends Layout {
  readonly scale: number;
  figureAfter(play: Play): Figure;
}

function opening(table: Table): Stage {
  const figureAfter = ({ tile }: Play): Figure => startFigure(isDouble(tile), table.rules.spinner);
  return {
    spots: [],
    ends: [],
    bounds: boxAround({ x: 0, y: 0 }, 2),
    scale: Infinity,
    figureAfter,
    ghostOf: (play) => spotOf(play.tile, figureAfter(play).moves[0]!, highEnd(play.tile)),
  };
}

function stageOf(line: Line, figure: Figure, spots: readonly Spot[], felt: Size): Stage {
  const ends = line.ends.map((end) => ({ ...end, at: figure.kept[ARMS.indexOf(end.arm)]!.mouth }));
  const bounds = ends.reduce((box, { at }) => union(box, boxAround(at, 1)), figure.bounds);
  const planned: Figure[] = [];
  /** Each arm's ghost keeps clear of those of the arms before it. */
  function plan(arm: Arm): Figure {
    const index = ARMS.indexOf(arm);
    if (planned[index]) return planned[index];
    const taken = ARMS.slice(0, index).map((each) => plan(each).moves.at(-1)!.box);
    const options = extensionsOf(figure, arm, false).filter(
      ({ moves }) => !taken.some((box) => overlaps(box, moves.at(-1)!.box)),
    );
    return (planned[index] = bestNext(options, arm, felt));
  }
  const armOf = (play: Play): Arm => (play.kind === 'play' ? play.arm : 'right');
  const figureAfter = (play: Play): Figure =>
    isDouble(play.tile) ? extensionsOf(figure, armOf(play), true)[0]! : plan(armOf(play));
  return {
    spots,
    ends,
    bounds,
    scale: fitCamera(bounds, felt).scale,
    figureAfter,
    ghostOf: (play) =>
      spotOf(play.tile, figureAfter(play).moves.at(-1)!, endOf(line, armOf(play))!.pip),
  };
}

/** Lays the whole line afresh, short arms first, so that a long one takes the room they leave. */
function reshaped(line: Line, table: Table, felt: Size, wanted: number): Stage {
  const star = starOf(line);
  const { hub } = star;
  const order = shortestFirst(star).flatMap((arm) => {
    let pip = arm === 'left' ? highEnd(hub) : lowEnd(hub);
    return star.arms[arm].map((tile) => {
      const near = pip;
      pip = otherEnd(tile, near);
      return { arm, tile, near, isDouble: isDouble(tile) };
    });
  });
  const figure = bestFigure(startFigure(isDouble(hub), table.rules.spinner), order, felt, wanted);
  const spots = new Map<Tile, Spot>(
    [{ tile: hub, near: highEnd(hub) }, ...order].map(({ tile, near }, index) => [
      tile,
      spotOf(tile, figure.moves[index]!, near),
    ]),
  );
  return stageOf(
    line,
    figure,
    line.plays.map(({ tile }) => spots.get(tile)!),
    felt,
  );
}

function advance(before: Stage, line: Line, table: Table, felt: Size): Stage {
  const play = line.plays.at(-1)!;
  const kept = stageOf(
    line,
    before.figureAfter(play),
    [...before.spots, before.ghostOf(play)],
    felt,
  );
  // Measured against what was on the screen too, so that the gain can be seen.
  const needed = RESHAPE_GAIN * Math.max(kept.scale, before.scale);
  const likely = likelyScale(line.plays.length, felt);
  if (needed > likely * BEST_CASE) return kept;
  const fresh = reshaped(line, table, felt, Math.max(needed, likely));
  return fresh.scale >= needed ? fresh : kept;
}

/** Stages already worked out, so that a play costs one step and not the whole hand. */
const stages = new Map<string, Stage>();
const MOST_STAGES = 200;

function stageAfter(plays: readonly Play[], table: Table, felt: Size): Stage {
  if (plays.length === 0) return opening(table);
  const key = [felt.width, felt.height, table.rules.spinner, ...plays.map(formatAction)].join();
  let stage = stages.get(key);
  if (!stage) {
    const before = stageAfter(plays.slice(0, -1), table, felt);
    stage = advance(before, lineAfter(table, plays), table, felt);
    if (stages.size >= MOST_STAGES) stages.clear();
    stages.set(key, stage);
  }
  return stage;
}

export function layOut(line: Line, table: Table, felt: Size): Layout {
  return stageAfter(line.plays, table, felt);
}
