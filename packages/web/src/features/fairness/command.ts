import { formatHouse, TRAIN_ID, type MatchRecord } from '@boneyard/engine';

function hexOf(text: string): string {
  const bytes = new TextEncoder().encode(text);
  return Array.from(bytes, (byte) => byte.toString(16).padStart(2, '0')).join('');
}

/** sh, PowerShell and cmd.exe each quote in their own way, so a cut that needs quotes goes in hex. */
function cutFlag(cut: string): string[] {
  if (cut === '') return [];
  return /^[a-z\d]+$/i.test(cut) ? ['--cut', cut] : ['--cut-hex', hexOf(cut)];
}

/** The command that deals one hand again in a clone. By its path, since the name is not ours on npm. */
export function verifyCommand(
  { hands, cut, table, house = {} }: MatchRecord,
  index: number,
): string {
  const { seed, seal } = hands[index]!;
  // PowerShell reads a bare comma as a list. Double quotes mean the same in all three shells.
  const rules = formatHouse(house).flatMap(([name, value]) => [
    '--rule',
    value.includes(',') ? `"${name}=${value}"` : `${name}=${value}`,
  ]);
  const hand = table === TRAIN_ID ? ['--hand', String(index + 1)] : [];
  const flags = [
    '--seed',
    seed,
    '--seal',
    seal,
    '--table',
    table,
    ...rules,
    ...cutFlag(cut),
    ...hand,
  ];
  return ['node dist/bin/boneyard-verify.js', ...flags].join(' ');
}
