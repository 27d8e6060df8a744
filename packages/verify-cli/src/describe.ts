import type { SeatAudit } from '@boneyard/ai-wasm';
import { formatHouse, quote, type Player, type AnyTable } from '@boneyard/engine';

/** Such as `dominican (lock=side, allPass=30)`, each rule as `--rule` takes it. */
export function describeTable({ id, house }: AnyTable): string {
  const rules = formatHouse(house).map(([name, value]) => `${name}=${value}`);
  return rules.length > 0 ? `${id} (${rules.join(', ')})` : id;
}

export function countOf(count: number, noun: string): string {
  return `${count} ${noun}${count === 1 ? '' : 's'}`;
}

/** A name can claim anything, such as "Hard", so the levels that are audited stand beside it. */
function describePlayer(player: Player): string {
  const bots = [player, ...(player.changes ?? [])].flatMap(({ bot }) => bot ?? []);
  const levels = [...new Set(bots)].map(quote).join(', ');
  return [player.name && quote(player.name), levels && `(level ${levels})`]
    .filter(Boolean)
    .join(' ');
}

export function describeSeat(audit: SeatAudit, player: Player, hadPerson: boolean): string {
  const { seat, computer, confirmed, missing } = audit;
  const who = `seat ${seat}   ${describePlayer(player) || '(no name)'}`;
  if (!computer) return `${who} is not marked as a computer: a person's turns are not audited`;
  if (missing.length > 0) {
    return `${who} not audited: this verifier lacks ${missing.map(quote).join(', ')}`;
  }
  if (confirmed === 0) return `${who} not audited: the computer had no choice to make`;
  const choices = `${countOf(confirmed, 'choice')} made again from its own view, with the same result`;
  if (!hadPerson) return `${who} audited: ${choices}`;
  return `${who} was a person's for part of the match; the computer is audited: ${choices}`;
}
