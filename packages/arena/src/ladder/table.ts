import { percent, type Report } from '../duel/report.ts';
import { reachOf } from '../statistics.ts';
import { gridOf } from './grid.ts';

function cellOf(report: Report | undefined): string {
  if (!report) return '';
  const error = reachOf(report.winRate, report.interval);
  return `${percent(report.winRate)} ± ${(100 * error).toFixed(1)} (${report.matches})`;
}

const escaped = (text: string): string =>
  text.replaceAll(/[\\`*_[\]<>|&]/g, '\\$&').replaceAll(/\s+/g, ' ');

/** Each cell is the first player's share of wins, its 95% interval and the matches played. */
export function ladderTable(reports: readonly Report[]): string {
  const { meetings, rows } = gridOf(reports);
  const head = ['Table', 'Even share', ...meetings.map(escaped)];
  const body = rows.map((row) => [
    `\`${row.table}\``,
    percent(row.evenShare),
    ...row.cells.map(cellOf),
  ]);
  return [head, head.map(() => '---'), ...body]
    .map((cells) => `| ${cells.join(' | ')} |\n`)
    .join('');
}
