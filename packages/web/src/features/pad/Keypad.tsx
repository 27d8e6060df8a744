import {
  OUT_BONUSES,
  tilesOf,
  totalPips,
  type PadRow,
  type AnyTable,
  type Tile,
} from '@boneyard/engine';
import { costOf } from '@boneyard/engine/train';
import { Trans, useLingui } from '@lingui/react/macro';
import { Calculator, Delete, Grip } from 'lucide-react';
import { useState, type ReactElement } from 'react';
import { TileGrid, toggled } from '../../board/TileGrid.tsx';
import { eventName } from '../../i18n/tables.ts';
import { Switch } from '../../ui/Switch.tsx';
import './Keypad.css';
import { scoringOf } from './pads.ts';

type HandRow = Extract<PadRow, { kind: 'hand' }>;

/** What a count can be worth. */
const COUNTS = {
  none: [],
  fives: [5, 10, 15, 20, 25, 30, 35],
  'fives-and-threes': [1, 2, 3, 4, 5, 6, 7, 8],
};
const MOST_PIPS = 999;
const NO_PIPS: Omit<HandRow, 'side'> = { kind: 'hand', pips: 0 };

interface Props {
  readonly table: AnyTable;
  readonly side: number;
  readonly name: string;
  /** The row that is being changed. */
  readonly row?: PadRow;
  readonly onEnter: (row: PadRow) => void;
  readonly onCancel: () => void;
  readonly onRemove?: () => void;
}

const focus = (button: HTMLElement | null): void => button?.focus({ preventScroll: true });

/** One score for one side. A count or a bonus in play is one button; a hand is its pips, and Add. */
export function Keypad(props: Props): ReactElement {
  const { table, side, name, row, onEnter, onCancel, onRemove } = props;
  const { t } = useLingui();
  const rules = scoringOf(table);
  const [hand, setHand] = useState(row?.kind === 'hand' ? row : NO_PIPS);
  const [tiles, setTiles] = useState<readonly Tile[]>();
  const [wasLast, setLast] = useState(Boolean(hand.count));
  const field = hand.less === undefined ? 'pips' : 'less';
  const typed = hand[field]!;
  const type = (value: number): void =>
    void (value <= MOST_PIPS && setHand({ ...hand, [field]: value }));
  function subtract(): void {
    setHand({ ...hand, less: field === 'pips' ? 0 : undefined });
    setTiles(tiles && []);
  }
  function pick(picked: readonly Tile[]): void {
    setTiles(picked);
    type(table.game === 'train' ? costOf(table, picked) : totalPips(picked));
  }
  /** A row that is no hand stays what it is, unless a hand is typed over it. */
  function save(): void {
    if (row && hand === NO_PIPS) onEnter('side' in row ? { ...row, side } : row);
    else onEnter({ ...hand, side, count: wasLast ? hand.count : undefined });
  }
  const paysPips = rules.award !== 'point';
  const digit = (value: number): ReactElement => (
    <button key={value} aria-keyshortcuts={String(value)} onClick={() => type(10 * typed + value)}>
      {value}
    </button>
  );
  return (
    <div className="keypad" data-game={table.game}>
      <div className="keypad-display">
        <bdi>{name}</bdi>
        {paysPips && (
          <>
            <output aria-label={t`Pips`}>
              {hand.pips}
              {field === 'less' && ` − ${hand.less}`}
            </output>
            <button className="quiet" onClick={() => (tiles ? setTiles(undefined) : pick([]))}>
              {tiles ? <Calculator /> : <Grip />} {tiles ? t`Digits` : t`Tiles`}
            </button>
          </>
        )}
      </div>
      <div className="keypad-scores">
        {COUNTS[rules.count].map((points) => (
          <button
            key={points}
            className="quiet"
            aria-label={t`Count of ${points}`}
            onClick={() =>
              onEnter(wasLast ? { ...hand, side, count: points } : { kind: 'count', side, points })
            }
          >
            +{points}
          </button>
        ))}
        {(['allPass', 'openingPass'] as const)
          .filter((kind) => rules[kind] > 0)
          .map((kind) => (
            <button key={kind} className="quiet" onClick={() => onEnter({ kind, side })}>
              {eventName(kind, table)} +{rules[kind]}
            </button>
          ))}
        {OUT_BONUSES.filter((kind) => rules[kind] > 0).map((kind) => (
          <button
            key={kind}
            className="quiet"
            aria-pressed={hand.bonus === kind}
            onClick={() => setHand({ ...hand, bonus: hand.bonus === kind ? undefined : kind })}
          >
            {eventName(kind, table)} +{rules[kind]}
          </button>
        ))}
      </div>
      {rules.finish === 'exact' && rules.count !== 'none' && (
        <Switch label={t`The count was on their last tile`} on={wasLast} onChange={setLast} />
      )}
      {!paysPips && <p className="aside">{t`Add gives them the point for winning the hand.`}</p>}
      {paysPips && tiles && (
        <TileGrid
          tiles={tilesOf(table.rules.set)}
          picked={tiles}
          onTap={(tile) => pick(toggled(tiles, tile))}
        />
      )}
      {paysPips && !tiles && (
        <div className="keypad-digits">
          {[1, 2, 3, 4, 5, 6, 7, 8, 9].map(digit)}
          {rules.award === 'difference' ? (
            <button className="less" aria-pressed={field === 'less'} onClick={subtract}>
              {t`− own pips`}
            </button>
          ) : (
            <span />
          )}
          {digit(0)}
          <button
            aria-label={t`Delete a digit`}
            aria-keyshortcuts="Backspace"
            onClick={() => type(Math.floor(typed / 10))}
          >
            <Delete />
          </button>
        </div>
      )}
      <div className="buttons">
        <button className="quiet" onClick={onCancel}>{t`Cancel`}</button>
        {onRemove && <button className="quiet" onClick={onRemove}>{t`Remove`}</button>}
        <button className="primary" ref={focus} onClick={save}>
          {row ? <Trans>Save</Trans> : <Trans>Add</Trans>}
        </button>
      </div>
    </div>
  );
}
