import { escapeUTF8 } from 'entities';
import type { Report } from '../duel/report.ts';
import { gridOf } from './grid.ts';

const COLOURS = ['#b7791f', '#1f6f8b', '#7b3f9e', '#2f7d4f', '#b23a48', '#555555'];
const WIDTH = 720;
const LEFT = 130;
const SPAN = WIDTH - LEFT - 30;
const LINE = 18;

const xOf = (share: number): string => (LEFT + share * SPAN).toFixed(1);
const colourOf = (meeting: number): string => COLOURS[meeting % COLOURS.length]!;

function label(x: number | string, y: number, text: string, anchor: string): string {
  return `<text x="${x}" y="${y + 4}" text-anchor="${anchor}">${escapeUTF8(text)}</text>`;
}

function mark(report: Report, y: number, colour: string): string {
  const [low, high] = report.interval.map(xOf);
  return `<path d="M${low} ${y}H${high}" stroke="${colour}" stroke-width="2"/><circle cx="${xOf(report.winRate)}" cy="${y}" r="4" fill="${colour}"/>`;
}

/** Each duel is a dot with its interval. The dark tick is the table's even share. */
export function ladderChart(reports: readonly Report[]): string {
  const { meetings, rows } = gridOf(reports);
  const top = LINE * (meetings.length + 1);
  const rowHeight = 16 + 8 * meetings.length;
  const bottom = top + rows.length * rowHeight;
  const legend = meetings.map(
    (meeting, index) =>
      `<circle cx="${LEFT}" cy="${LINE * (index + 1)}" r="4" fill="${colourOf(index)}"/>` +
      label(LEFT + 12, LINE * (index + 1), meeting, 'start'),
  );
  const axis = [0, 0.25, 0.5, 0.75, 1].map(
    (share) =>
      `<path d="M${xOf(share)} ${top}V${bottom}" stroke="#ddd"/>` +
      label(xOf(share), bottom + 14, `${100 * share}%`, 'middle'),
  );
  const marks = rows.flatMap((row, index) => {
    const y = top + index * rowHeight;
    return [
      label(LEFT - 12, y + rowHeight / 2, row.table, 'end'),
      `<path d="M${xOf(row.evenShare)} ${y + 3}v${rowHeight - 6}" stroke="#222" stroke-width="2"/>`,
      ...row.cells.map((report, meeting) =>
        report ? mark(report, y + 12 + 8 * meeting, colourOf(meeting)) : '',
      ),
    ];
  });
  return [
    `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 ${WIDTH} ${bottom + 32}" font-family="sans-serif" font-size="13">`,
    '<title>Share of matches won, with 95% intervals</title>',
    '<rect width="100%" height="100%" fill="#fff"/>',
    ...legend,
    ...axis,
    ...marks,
    '</svg>\n',
  ].join('\n');
}
