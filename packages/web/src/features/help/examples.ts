// The lines that the help shows. Their captions are worked out by the engine, from the rules in force.

import {
  lineAfter,
  openPips,
  parseAction,
  type Line,
  type Play,
  type Table,
} from '@boneyard/engine';
import { t } from '@lingui/core/macro';
import { formatList } from '../../i18n/formats.ts';
import { countText } from '../../i18n/count.ts';

export interface Example {
  readonly line: Line;
  readonly caption: string;
}

function lineOf(table: Table, plays: string): Line {
  return lineAfter(table, plays.split(', ').map(parseAction) as Play[]);
}

function nextNumbers(line: Line): string {
  return formatList(openPips(line).map(String), 'disjunction');
}

export function matchingExample(table: Table): Example {
  const line = lineOf(table, '6-6, 6-3 left, 6-2 right, 4-2 right');
  const numbers = nextNumbers(line);
  return {
    line,
    caption: t`Like touches like, and doubles lie crosswise. The next tile needs a ${numbers}.`,
  };
}

export function countExample(table: Table): Example {
  const line = lineOf(table, '6-4, 4-4 right, 6-2 left');
  return { line, caption: countText(table, line) };
}

export function spinnerExample(table: Table): Example {
  const line = lineOf(table, '5-5, 5-1 left, 5-3 right, 6-5 top');
  const numbers = nextNumbers(line);
  const next = t`The next tile needs a ${numbers}.`;
  return {
    line,
    caption: table.rules.count === 'none' ? next : `${countText(table, line)} ${next}`,
  };
}
