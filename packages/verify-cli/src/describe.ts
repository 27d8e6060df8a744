import type { SeatAudit } from '@boneyard/ai-wasm';
import { formatHouse, quote, type Table } from '@boneyard/engine';

/** Such as `dominican (lock=side, allPass=30)`, each rule as `--rule` takes it. */
export function describeTable({ id, house }: Table): string {
  const rules = formatHouse(house).map(([name, value]) => `${name}=${value}`);
  return rules.length > 0 ? `${id} (${rules.join(', ')})` : id;
}

export function describeSeat(audit: SeatAudit, hadPerson: boolean): string {
  const { seat, name, computer, confirmed, missing } = audit;
  const who = `seat ${seat}   ${quote(name)}`;
  if (!computer) return `${who} is not marked as a computer: a person's turns are not audited`;
  if (missing.length > 0) {
    return `${who} not audited: this verifier lacks ${missing.map(quote).join(', ')}`;
  }
  if (confirmed === 0) return `${who} not audited: the computer had no choice to make`;
  if (!hadPerson) return `${who} audited: all ${confirmed} choices follow from its own view`;
  return `${who} was a person's for part of the match; the computer's ${confirmed} choices follow from its own view`;
}
