import {
  dealOut,
  orderOf,
  replayRecord,
  seatsOf,
  TABLES,
  type MatchRecord,
} from '@boneyard/engine';
import { useMemo, useState, type ReactElement } from 'react';
import { MiniTile } from '../table/TileFace.tsx';
import { CopyButton } from '../ui/CopyButton.tsx';
import { verifyCommand } from './command.ts';

export function Fingerprint({
  name,
  value,
}: {
  readonly name: string;
  readonly value: string;
}): ReactElement {
  return (
    <p className="fingerprint">
      <span>
        <b>{name}</b> <code>{value}</code>
      </span>
      <CopyButton label={`Copy ${name.toLowerCase()}`} text={value} iconOnly />
    </p>
  );
}

/** A finished hand's 28 tiles, worked out again from its seed, and who got each. */
export function OpenedHand({ record }: { readonly record: MatchRecord }): ReactElement {
  const [chosen, setChosen] = useState<number>();
  const index = chosen ?? record.hands.length - 1;
  const { seed } = record.hands[index]!;
  const table = TABLES[record.table];
  const { held, boneyard } = dealOut(table, orderOf(seed, record.cut));
  const { match } = useMemo(() => replayRecord(record), [record]);
  const drawers =
    match.hands[index]?.steps
      .filter((step) => step.action.kind === 'draw')
      .map((step) => record.players[step.seat]!.name) ?? [];
  return (
    <>
      <label className="field">
        Opened hand
        <select value={index} onChange={({ target }) => setChosen(Number(target.value))}>
          {record.hands.map((hand, each) => (
            <option key={hand.seed} value={each}>
              Hand {each + 1}
            </option>
          ))}
        </select>
      </label>
      <Fingerprint name="Seed" value={seed} />
      <ul className="reveal" aria-label="The 28 tiles in order">
        {seatsOf(table).map((seat) => (
          <li key={seat}>
            <span className="name">{record.players[seat]!.name}</span>
            <span className="tiles">
              {held[seat]!.map((tile) => (
                <MiniTile key={tile} tile={tile} upright />
              ))}
            </span>
          </li>
        ))}
        {boneyard.length > 0 && (
          <li>
            <span className="name">Boneyard</span>
            <span className="tiles">
              {boneyard.map((tile, place) => (
                <span key={tile} className="drawn">
                  <MiniTile tile={tile} upright />
                  {drawers[place] && (
                    <abbr title={`Drawn by ${drawers[place]}`}>{drawers[place][0]}</abbr>
                  )}
                </span>
              ))}
            </span>
          </li>
        )}
      </ul>
      {drawers.length > 0 && <p className="aside">A letter shows who drew the tile.</p>}
      <Fingerprint name="Command" value={verifyCommand(record, index)} />
    </>
  );
}
