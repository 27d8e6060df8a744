import { countedEnds, countOf, pointsFor, type Line, type Table } from '@boneyard/engine';
import { plural } from '@lingui/core/macro';

/** The sum of the ends, and what it is worth. */
export function countText(table: Table, line: Line): string {
  const sum = `${countedEnds(line).join(' + ')} = ${countOf(line)}`;
  const points = pointsFor(table, line);
  return plural(points, {
    0: `The ends make ${sum}, which scores nothing.`,
    one: `The ends make ${sum}, worth # point.`,
    other: `The ends make ${sum}, worth # points.`,
  });
}
