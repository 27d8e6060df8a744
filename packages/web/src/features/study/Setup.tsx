import {
  parsePosition,
  RULE_RANGES,
  seatsOf,
  sidesOf,
  tableOf,
  tilesOf,
  type Tile,
  type View,
} from '@boneyard/engine';
import { Trans, useLingui } from '@lingui/react/macro';
import { useState, type ReactElement } from 'react';
import { TileGrid, toggled } from '../../board/TileGrid.tsx';
import { sideName } from '../../i18n/names.ts';
import { errorText } from '../../i18n/problems.ts';
import { Choice } from '../../ui/Choice.tsx';
import { NumberField } from '../../ui/NumberField.tsx';
import { Switch } from '../../ui/Switch.tsx';
import { playersOf } from '../../i18n/places.ts';

interface Props {
  /** The table, its rules and the target. */
  readonly terms: Pick<View, 'table' | 'rules' | 'target'>;
  /** The start of the hand that is being changed. */
  readonly start?: View;
  readonly onDone: (start: View) => void;
}

/** How a hand began: the player's tiles, who opened, and the score. */
export function Setup({ terms, start, onDone }: Props): ReactElement {
  const { t } = useLingui();
  const table = tableOf(terms);
  const { rules } = table;
  const [chosen, setChosen] = useState<Partial<View>>(start ?? {});
  const [fault, setFault] = useState<string>();
  function choose(changes: Partial<View>): void {
    setChosen({ ...chosen, ...changes });
    setFault(undefined);
  }

  // The table can change under these choices, so each is fitted to it.
  const seat = (chosen.seat ?? 0) % table.seats;
  const opener = (chosen.opener ?? seat) % table.seats;
  const tiles: Tile[] = (chosen.tiles ?? [])
    .filter((tile) => tilesOf(rules.set).includes(tile))
    .slice(0, rules.tiles);
  const scores = sidesOf(table).map((side) =>
    Math.min(chosen.scores?.[side] ?? 0, terms.target - 1),
  );
  const isFirstHand = !scores.some(Boolean);
  const forced = chosen.forced ?? (isFirstHand ? rules.first : rules.lead) === 'heaviest';
  const hasExtras = rules.firstHands.length > 0 || rules.carry !== 'none';
  const extra = hasExtras ? (chosen.extra ?? (isFirstHand ? (rules.firstHands[0] ?? 0) : 0)) : 0;
  const players = playersOf({ ...terms, seat });
  const [picked, wanted] = [tiles.length, rules.tiles];

  function finish(): void {
    try {
      onDone(parsePosition({ ...terms, seat, opener, tiles, scores, forced, extra, actions: [] }));
    } catch (error) {
      setFault(errorText(error));
    }
  }
  return (
    <>
      <h2 aria-live="polite">{t`Your tiles at the deal: ${picked} of ${wanted}`}</h2>
      <TileGrid
        tiles={tilesOf(rules.set)}
        picked={tiles}
        isFull={picked >= wanted}
        onTap={(tile) => choose({ tiles: toggled(tiles, tile) })}
      />
      <Choice
        legend={t`Who opened`}
        options={seatsOf(table).map((turns) => (seat + turns) % table.seats)}
        value={opener}
        label={(each) => players[each]!.name}
        onChange={(each) => choose({ opener: each })}
      />
      <Switch
        label={t`The heaviest tile had to open`}
        on={forced}
        onChange={(on) => choose({ forced: on })}
      />
      <fieldset className="study-scores">
        <legend>{t`The score before this hand`}</legend>
        {scores.map((score, side) => (
          <NumberField
            key={side}
            label={sideName(table, players, side, seat)}
            value={score}
            min={0}
            max={terms.target - 1}
            onChange={(value) => choose({ scores: scores.with(side, value) })}
          />
        ))}
        {hasExtras && (
          <NumberField
            label={t`Bonus for this hand`}
            value={extra}
            min={0}
            max={RULE_RANGES.firstHands.max + 1}
            onChange={(value) => choose({ extra: value })}
          />
        )}
      </fieldset>
      <div className="screen-foot">
        <p className="wrong" role="alert">
          {fault}
        </p>
        <button className="primary" disabled={picked < wanted} onClick={finish}>
          <Trans>Enter the plays</Trans>
        </button>
      </div>
    </>
  );
}
