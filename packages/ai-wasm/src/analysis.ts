import { InputError, parseView, tableOf, type Hand, type View } from '@boneyard/engine';
import { loadCore } from './core.ts';
import { writeScores } from './encoding.ts';
import { sureWins } from './players/sure-wins.ts';
import { search, type Analysis, type PlayValue } from './search.ts';

export type { Analysis, PlayValue };

/** Hard's move and its value of every legal play. The same view gives the same values. */
export async function analyse(request: View): Promise<Analysis> {
  const view = parseView(request);
  if (view.legal[0] === 'draw' || view.legal[0] === 'pass') {
    throw new InputError('the seat has no tile to play');
  }
  const found = await search(view, true);
  const wins = sureWins(view);
  const best = wins[0] ?? found.best;
  const valued = found.plays.map((play): PlayValue =>
    wins.includes(play.action) ? { ...play, chance: 1, chanceError: 0, sure: true } : play,
  );
  const top = valued.find((play) => play.action === best)!;
  const others = valued
    .filter((play) => play !== top)
    // A second look may put another play ahead, by its noise. That one is shown as level.
    .map((play) => ({ ...play, chance: Math.min(play.chance, top.chance) }))
    .toSorted((a, b) => b.chance - a.chance || b.points - a.points);
  return { best, plays: [top, ...others], exact: found.exact };
}

export type Standing = Pick<Hand, 'table' | 'target' | 'scores'> & { readonly leader?: number };

/** A side's chance of winning the match between two hands, among players as strong as each other. */
export async function chanceBeforeDeal(standing: Standing, side: number): Promise<number> {
  const table = tableOf({ table: standing.table.id, rules: standing.table.rules });
  return (await loadCore(table.rules)).at(table, standing.target, (core) => {
    writeScores(core, standing.scores);
    return core.chanceBeforeDeal(standing.leader ?? -1, side);
  });
}
