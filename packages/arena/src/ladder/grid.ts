import type { Report } from '../duel/report.ts';
import { nameOf } from '../players.ts';

interface Grid {
  readonly meetings: readonly string[];
  readonly rows: readonly {
    table: string;
    evenShare: number;
    cells: readonly (Report | undefined)[];
  }[];
}

const meetingOf = (report: Report): string => report.run.players.map(nameOf).join(' v ');

/** A row for each table, and a column for each two players. */
export function gridOf(reports: readonly Report[]): Grid {
  const meetings = [...new Set(reports.map(meetingOf))];
  const rows = [...new Set(reports.map((report) => report.run.table))].map((table) => {
    const here = reports.filter((report) => report.run.table === table);
    const cells = meetings.map((meeting) => here.find((report) => meetingOf(report) === meeting));
    return { table, evenShare: here[0]!.evenShare, cells };
  });
  return { meetings, rows };
}
