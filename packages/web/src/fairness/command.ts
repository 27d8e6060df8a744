import type { MatchRecord } from '@boneyard/engine';

/** Inside single quotes a POSIX shell reads nothing but the closing quote. */
function shellWord(text: string): string {
  return `'${text.replaceAll("'", String.raw`'\''`)}'`;
}

/** The command that deals one hand again. */
export function verifyCommand({ hands, cut, table }: MatchRecord, index: number): string {
  const { seed, seal } = hands[index]!;
  return `boneyard-verify --seed ${seed} --seal ${seal} --table ${table}${cut && ` --cut=${shellWord(cut)}`}`;
}
