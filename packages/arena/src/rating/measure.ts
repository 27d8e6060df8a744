// Everything that the rating's model is made from.

import { join } from 'node:path';
import { BUILDS, type Decisions } from '@boneyard/ai-wasm';
import { LINE_TABLE_IDS, type LineTableId } from '@boneyard/engine';
import { SavedTrials } from './saved-trials.ts';
import { STYLES, type Style } from './styles.ts';
import type { LevelCharges } from './trials.ts';

export interface MeasureOptions {
  readonly tables: readonly LineTableId[];
  readonly pairs: number;
  readonly matches: number;
  readonly hands: number;
  readonly jobs: number;
  readonly dir: string;
}

export interface StyleData {
  readonly table: LineTableId;
  readonly style: Style;
  /** Its share of each pair of matches against Hard of release 1.0.0. */
  readonly duel: readonly number[];
  /** What the coach finds in each of some other matches, against that Hard and Medium by turns. */
  readonly studies: readonly Decisions[];
}

interface TableData {
  readonly table: LineTableId;
  readonly eloPerPoint: number;
  readonly levels: readonly LevelCharges[];
}

export interface Measurements {
  readonly styles: readonly StyleData[];
  readonly tables: readonly TableData[];
}

/** The duels are among frozen builds, and hold for good. The grades hold for one build of Hard. */
export async function measure(options: MeasureOptions): Promise<Measurements> {
  const { pairs, matches, hands, jobs, dir } = options;
  const duels = new SavedTrials(join(dir, 'duels.json'), jobs);
  const grades = new SavedTrials(join(dir, `grades-${BUILDS.hard}.json`), jobs);
  const styles: StyleData[] = [];
  for (const table of options.tables) {
    for (const style of Object.keys(STYLES) as Style[]) {
      const name = `${table} ${style}`;
      const isAnchor = style === 'hard';
      const duel = await duels.series(name, isAnchor ? 0 : pairs, (worker, pair) =>
        worker.duelTrial({ table, style, against: 'hard', seed: `duel:${style}:${pair}` }),
      );
      // The anchor loses little, and so varies little.
      const studies = await grades.series(
        name,
        isAnchor ? Math.ceil(matches / 2) : matches,
        (worker, match) =>
          worker.studyTrial({
            table,
            style,
            against: match % 2 ? 'hard' : 'medium',
            seed: `study:${style}:${match}`,
          }),
      );
      styles.push({ table, style, duel, studies });
    }
  }
  const rates = await grades.series('elo per point', LINE_TABLE_IDS.length, (worker, index) =>
    worker.eloPerPoint(LINE_TABLE_IDS[index]!),
  );
  const tables: TableData[] = [];
  for (const [index, table] of LINE_TABLE_IDS.entries()) {
    const levels = await grades.series(`${table} levels`, hands, (worker, hand) =>
      worker.levelsTrial(table, `levels:${hand}`),
    );
    tables.push({ table, eloPerPoint: rates[index]!, levels });
  }
  return { styles, tables };
}
