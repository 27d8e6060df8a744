import { chargesOf, countsHands, isSlip, roundAccount, type Account } from '@boneyard/ai-wasm';
import { isOver, sideOf, type Match } from '@boneyard/engine';
import { plural, t } from '@lingui/core/macro';
import type { ReactElement } from 'react';
import { formatSigned } from '../../i18n/formats.ts';
import { sideName } from '../../i18n/names.ts';
import { hasDraws, type Reviewed } from './reviewed.ts';

/** Less than this either way, in points at Draw, is not worth a word. */
const SLIGHT = 5;

/** The name of the side that the review is seen from, unless that is the reader's own. */
function nameOfSide({ match: { table }, players, seat, viewer }: Reviewed): string | undefined {
  const side = sideOf(table, seat);
  const isOwn = viewer !== undefined && sideOf(table, viewer) === side;
  return isOwn ? undefined : sideName(table, players, side);
}

function luckText(isKind: boolean, fortune: string, name?: string): string {
  if (name)
    return isKind
      ? t`The tiles were kind to ${name}, by ${fortune}.`
      : t`The tiles were unkind to ${name}, by ${fortune}.`;
  return isKind
    ? t`The tiles were kind to you, by ${fortune}.`
    : t`The tiles were unkind to you, by ${fortune}.`;
}

function skillText(isBetter: boolean, edge: string, name?: string): string {
  if (name)
    return isBetter
      ? t`${name} played better than the opposition, by ${edge}.`
      : t`${name} played worse than the opposition, by ${edge}.`;
  return isBetter
    ? t`Your side played better, by ${edge}.`
    : t`Your side played worse, by ${edge}.`;
}

/** By the charges, as the accuracies are: a mistake near the target can lose few points. */
function isPlayLevel({ review, seat, match: { table } }: Reviewed): boolean {
  const { own, others } = chargesOf(table, review.plays, sideOf(table, seat));
  return Math.abs(others - own) < SLIGHT;
}

/** The answer to "was I unlucky, or did I play badly?" */
function verdictOn(
  { deals, draws, own, others }: Account,
  slight: number,
  isLevel: boolean,
  inWords: (size: number) => string,
  name?: string,
): string {
  const [luck, skill] = [deals + draws, others - own];
  const [fortune, edge] = [inWords(Math.abs(luck)), inWords(Math.abs(skill))];
  const hasEdge = !isLevel && skill !== 0;
  // Luck as large as an edge that is named is not even.
  const isEven = Math.abs(luck) < Math.min(slight, hasEdge ? Math.abs(skill) : Infinity);
  const onLuck = isEven ? t`The luck was even.` : luckText(luck > 0, fortune, name);
  if (isLevel) return `${onLuck} ${t`The play was level.`}`;
  return hasEdge ? `${onLuck} ${skillText(skill > 0, edge, name)}` : onLuck;
}

function marginName(match: Match): string {
  if (match.table.rules.finish === 'love') return t`Margin over all the hands`;
  return isOver(match) ? t`Final margin` : t`Margin so far`;
}

export function LuckOrSkill({ reviewed }: { readonly reviewed: Reviewed }): ReactElement {
  const { review, seat, match } = reviewed;
  const name = nameOfSide(reviewed);
  const scale = review.plays[0]!.scale ?? 1;
  const digits = scale < 0.5 ? 1 : 0;
  const account = roundAccount(review.seats[seat]!.account, digits);
  const inHands = countsHands(match.table);
  const inWords = (exact: number): string => {
    const size = Number(exact.toFixed(digits));
    return inHands
      ? plural(size, { one: '# hand', other: '# hands' })
      : plural(size, { one: '# point', other: '# points' });
  };
  const notes = [
    match.table.sides > 2 && t`The margin is against the average of the opponents.`,
    review.plays.some((play) => play.unit === 'chance' && isSlip(play)) &&
      t`A mistake weighs more here when the match was at stake.`,
  ].filter(Boolean);
  const rows = [
    [t`Luck of the deals`, account.deals],
    [
      hasDraws(match) ? t`Luck of the draws and hidden tiles` : t`Luck of the hidden tiles`,
      account.draws,
    ],
    [name ? t`Decisions of ${name}` : t`Your side’s decisions`, -account.own],
    [t`Opponents’ decisions`, account.others],
    [marginName(match), account.margin],
  ] as const;
  return (
    <>
      <h3>{t`Luck or skill?`}</h3>
      <p>{verdictOn(account, SLIGHT * scale, isPlayLevel(reviewed), inWords, name)}</p>
      <table className="account">
        <tbody>
          {rows.map(([cause, points]) => (
            <tr key={cause}>
              <th scope="row">{cause}</th>
              <td>{formatSigned(points, digits)}</td>
            </tr>
          ))}
        </tbody>
      </table>
      {notes.length > 0 && <p className="aside">{notes.join(' ')}</p>}
    </>
  );
}
