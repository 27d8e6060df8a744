import { OUT_BONUSES, tableOf, targetOf, type PadRow, type Rules } from '@boneyard/engine';
import { Trans, useLingui } from '@lingui/react/macro';
import { Undo2 } from 'lucide-react';
import { useState, type ReactElement } from 'react';
import { Keypad } from '../../features/pad/Keypad.tsx';
import { PAD_MARK } from '../../features/pad/link.ts';
import {
  nameOfSide,
  pads,
  scoreOf,
  scoringOf,
  standingOf,
  startPad,
  tallyOf,
  type Pad,
} from '../../features/pad/pads.ts';
import { Rows } from '../../features/pad/Rows.tsx';
import { Totals } from '../../features/pad/Totals.tsx';
import { formatList } from '../../i18n/formats.ts';
import { goalOf } from '../../i18n/goal.ts';
import { tableName } from '../../i18n/tables.ts';
import { useFragment } from '../../ui/back.ts';
import { GuardedButton } from '../../ui/GuardedButton.tsx';
import { ScreenLayout } from '../../ui/ScreenLayout.tsx';
import { ShareButton } from '../../ui/ShareButton.tsx';
import { useShortcuts } from '../../ui/use-shortcuts.ts';
import { useWakeLock } from '../../ui/use-wake-lock.ts';
import './PadScreen.css';

interface Props {
  readonly id: string;
  readonly onOpen: (id: string) => void;
  readonly onLeave: () => void;
}

interface PadProps extends Props {
  readonly pad: Pad;
  readonly all: readonly Pad[];
}

/** Where a hand's one point is the usual score, a tap on a side adds it. */
const isOneTap = ({ award, count }: Rules): boolean => award === 'point' && count === 'none';
const hasBonuses = (rules: Rules): boolean =>
  [...OUT_BONUSES, 'allPass', 'openingPass'].some((kind) => rules[kind as keyof Rules]);

function Ending({ pad, all, onOpen }: PadProps): ReactElement {
  const { t } = useLingui();
  const winner = formatList(scoreOf(pad).winners.map((side) => nameOfSide(pad, side)));
  const tally = standingOf(pad, tallyOf(pad, all));
  const [heading, evening] = [t`Winner: ${winner}`, t`Matches won: ${tally}`];
  const text = [tableName(tableOf(pad)), heading, standingOf(pad), evening].join('\n');
  return (
    <div className="pad-ending">
      <h2 aria-live="polite">{heading}</h2>
      <p>{evening}</p>
      <div className="buttons">
        <ShareButton label={t`Share`} text={text} />
        <GuardedButton className="primary" onClick={() => void startPad(pad).then(onOpen)}>
          <Trans>Next match</Trans>
        </GuardedButton>
      </div>
    </div>
  );
}

function OpenPad(props: PadProps): ReactElement {
  const { id, pad, onLeave } = props;
  const { t } = useLingui();
  const [table, score] = [tableOf(pad), scoreOf(pad)];
  const isOver = score.winners.length > 0;
  /** The keypad's side, and the row that it changes. */
  const [entry, setEntry] = useState<{ side: number; index?: number }>();
  /** The rows before each change made here, and how many it left. */
  const [changes, setChanges] = useState<readonly { before: Pad['rows']; left: number }[]>([]);
  useWakeLock(!isOver);
  useShortcuts();

  const write = (revise: (rows: Pad['rows']) => Pad['rows']): void =>
    void pads.update(id, (stored) => stored && { ...stored, rows: revise(stored.rows) });
  /** Puts a row in the place of the one that is being changed, or else after the last. */
  function enter(...rows: PadRow[]): void {
    const revise = (before: Pad['rows']): Pad['rows'] =>
      before.toSpliced(entry?.index ?? before.length, 1, ...rows);
    write(revise);
    setChanges([...changes, { before: pad.rows, left: revise(pad.rows).length }]);
    setEntry(undefined);
  }
  /** After a reload, or a row from another tab, it takes back the last row. */
  function undo(): void {
    const last = changes.at(-1);
    const isLatest = last?.left === pad.rows.length;
    write((rows) => (isLatest ? last.before : rows.slice(0, -1)));
    if (isLatest) setChanges(changes.slice(0, -1));
  }
  // Where every side scores in every hand, a side's rows are its hands, so none may slip a place.
  const mayTap = (side: number): boolean =>
    (!isOver || entry !== undefined) &&
    (!score.awaited || (entry?.index === undefined && score.awaited.includes(side)));
  const mayRemove =
    entry?.index !== undefined &&
    (!score.awaited ||
      pad.rows.findLastIndex((row) => 'side' in row && row.side === entry.side) === entry.index);
  const tap = (side: number): void =>
    !entry && isOneTap(scoringOf(table))
      ? enter({ kind: 'hand', side, pips: 0 })
      : setEntry({ ...entry, side });
  function change(index: number): void {
    const row = pad.rows[index]!;
    setEntry({ side: 'side' in row ? row.side : 0, index });
  }

  const goal = goalOf(table, targetOf(pad));
  const { hand: number, extra, awaited } = score;
  const names = awaited && formatList(awaited.map((side) => nameOfSide(pad, side)));
  const standing = [
    t`Hand ${number}`,
    `${goal.label} ${goal.figure}`,
    extra > 0 && t`Bonus +${extra}`,
  ];
  return (
    <ScreenLayout
      state="scorePad"
      className="pad"
      title={tableName(table)}
      onLeave={onLeave}
      tools={
        <button
          disabled={changes.length + pad.rows.length === 0 || Boolean(entry)}
          aria-keyshortcuts="U"
          onClick={undo}
        >
          <Undo2 /> <Trans>Undo</Trans>
        </button>
      }
      scene={<Totals pad={pad} score={score} chosen={entry?.side} mayTap={mayTap} onTap={tap} />}
    >
      {entry ? (
        <Keypad
          key={entry.index}
          table={table}
          side={entry.side}
          name={nameOfSide(pad, entry.side)}
          row={pad.rows[entry.index ?? -1]}
          onEnter={enter}
          onCancel={() => setEntry(undefined)}
          onRemove={mayRemove ? () => enter() : undefined}
        />
      ) : (
        <>
          {isOver ? (
            <Ending {...props} />
          ) : (
            <div className="pad-status">
              <p>
                <b>{standing.filter(Boolean).join(' · ')}</b>
                <small>
                  {names
                    ? t`Enter the pips left, or 0, for: ${names}`
                    : t`Tap the side that scored.`}
                </small>
              </p>
              {isOneTap(scoringOf(table)) && hasBonuses(scoringOf(table)) && (
                <button
                  className="quiet"
                  onClick={() => setEntry({ side: 0 })}
                >{t`With a bonus`}</button>
              )}
              {!awaited && (
                <button
                  className="quiet"
                  onClick={() => enter({ kind: 'tie' })}
                >{t`No winner`}</button>
              )}
            </div>
          )}
          <Rows pad={pad} score={score} onChange={change} />
        </>
      )}
    </ScreenLayout>
  );
}

/** Keeps the score of a match that is played with real tiles. */
export function PadScreen(props: Props): ReactElement | undefined {
  const { t } = useLingui();
  const all = pads.useAll();
  const pad = all?.get(props.id);
  useFragment(PAD_MARK + props.id);
  if (!all) return undefined;
  if (pad) return <OpenPad key={props.id} {...props} pad={pad} all={[...all.values()]} />;
  return (
    <ScreenLayout
      state="noPad"
      title={t`Keep score`}
      onLeave={props.onLeave}
      scene={<p role="alert">{t`That pad is not kept in this browser.`}</p>}
    >
      <button className="primary" onClick={props.onLeave}>{t`Menu`}</button>
    </ScreenLayout>
  );
}
