import { dealOut, gameOf, replayRecord, tableOf, type MatchRecord } from '@boneyard/engine';
import { Trans, useLingui } from '@lingui/react/macro';
import { useMemo, useState, type ReactElement } from 'react';
import { MiniTile } from '../../board/TileFace.tsx';
import { seatName } from '../../i18n/names.ts';
import { verifyCommand } from './command.ts';
import { Fingerprint } from './Fingerprint.tsx';
import './OpenedHand.css';

/** Marks the seats. Initials could clash, and numbers would read as pips. */
const LETTERS = 'ABCDEFGH';

interface Props {
  /** It has at least one hand. */
  readonly record: MatchRecord;
  readonly seat?: number;
}

/** A finished hand's tiles, worked out again from its seed, and who got each. */
export function OpenedHand({ record, seat: viewer }: Props): ReactElement {
  const { t } = useLingui();
  const [chosen, setChosen] = useState(Infinity);
  const index = Math.min(chosen, record.hands.length - 1);
  const { seed } = record.hands[index]!;
  const table = tableOf(record);
  const { held, boneyard } = dealOut(
    table,
    gameOf(table).orderOf(table, seed, record.cut, index + 1),
  );
  const { match } = useMemo(() => replayRecord(record), [record]);
  const draws = match.hands[index]?.steps.filter(({ action }) => action.kind === 'draw') ?? [];
  const numbers = record.hands.map((_, each) => each + 1);
  return (
    <section>
      <label className="field">
        <Trans>Dealt again from its seed</Trans>
        <select value={index + 1} onChange={({ target }) => setChosen(Number(target.value) - 1)}>
          {numbers.map((number) => (
            <option key={number} value={number}>
              {t`Hand ${number}`}
            </option>
          ))}
        </select>
      </label>
      <ol className="opened-hand" aria-label={t`The tiles in the order of the shuffle`}>
        {held.map((tiles, seat) => (
          <li key={seat}>
            <bdi>
              {draws.length > 0 && <b>{LETTERS[seat]}</b>} {seatName(record.players, seat, viewer)}
            </bdi>
            <div>
              {tiles.map((tile) => (
                <MiniTile key={tile} tile={tile} upright />
              ))}
            </div>
          </li>
        ))}
        {boneyard.length > 0 && (
          <li>
            <bdi>{table.game === 'train' || table.rules.draw ? t`Boneyard` : t`Out of play`}</bdi>
            <div>
              {boneyard.map((tile, place) => (
                <span key={tile} className="drawn-by">
                  <MiniTile tile={tile} upright />
                  {draws[place] && <b>{LETTERS[draws[place].seat]}</b>}
                </span>
              ))}
            </div>
          </li>
        )}
      </ol>
      {draws.length > 0 && (
        <p className="aside">
          <Trans>The letter under a tile shows who drew it.</Trans>
        </p>
      )}
      <Fingerprint name={t`Seed`} copyLabel={t`Copy seed`} value={seed} />
      <Fingerprint
        name={t`Command`}
        copyLabel={t`Copy command`}
        value={verifyCommand(record, index)}
      />
      <p className="aside">
        {t`It deals this hand again outside the game, with Boneyard’s verifier.`}{' '}
        {index > 0 &&
          t`Its seal is not the match’s: each later hand is sealed by the seed of the hand before.`}
      </p>
    </section>
  );
}
