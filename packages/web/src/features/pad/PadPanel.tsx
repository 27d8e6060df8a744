import { hasPartners, tableOf, targetOf } from '@boneyard/engine';
import { Trans, useLingui } from '@lingui/react/macro';
import { Minus, Plus } from 'lucide-react';
import { useState, type ReactElement } from 'react';
import { formatDate } from '../../i18n/formats.ts';
import { goalOf } from '../../i18n/goal.ts';
import { tableName } from '../../i18n/tables.ts';
import { useSettings } from '../../services/settings.ts';
import { Panel } from '../../ui/Panel.tsx';
import './PadPanel.css';
import { nameOfSide, pads, scoreOf, SIDES, standingOf, startPad } from './pads.ts';

const LONGEST_NAME = 24;

interface Props {
  readonly onOpen: (id: string) => void;
  readonly onClose: () => void;
}

/** Starts a pad for the table on the menu, and lists the earlier ones. */
export function PadPanel({ onOpen, onClose }: Props): ReactElement {
  const { t } = useLingui();
  const settings = useSettings();
  const table = tableOf(settings);
  const earlier = [...(pads.useAll() ?? [])].toSorted(([, a], [, b]) => b.time - a.time);
  const [typed, setTyped] = useState<string[]>();
  // The same people usually play again.
  const last = earlier.find(([, pad]) => pad.table === table.id && pad.names.length >= table.sides);
  const names =
    typed ??
    (last?.[1].names ?? Array<string>(table.sides).fill('')).slice(
      0,
      hasPartners(table) ? 2 : undefined,
    );
  const goal = goalOf(table, targetOf(settings));
  const start = (): void =>
    void startPad({ ...settings, names: names.map((name) => name.trim()) }).then(onOpen);
  return (
    <Panel title={t`Keep score`} className="pad-panel" onClose={onClose}>
      <p>
        <b>{tableName(table)}</b> · {goal.label} {goal.figure}
        <br />
        <small>{t`For a game with real tiles. Choose another table on the menu.`}</small>
      </p>
      <div className="pad-names">
        {names.map((name, side) => {
          const unnamed = nameOfSide({ ...settings, names: [] }, side);
          return (
            <input
              key={side}
              type="text"
              aria-label={t`Name for ${unnamed}`}
              placeholder={unnamed}
              maxLength={LONGEST_NAME}
              autoComplete="off"
              value={name}
              onChange={({ target }) => setTyped(names.with(side, target.value))}
            />
          );
        })}
      </div>
      {!hasPartners(table) && (
        <div className="buttons">
          <button
            className="quiet"
            disabled={names.length <= SIDES.fewest}
            onClick={() => setTyped(names.slice(0, -1))}
          >
            <Minus /> <Trans>One fewer</Trans>
          </button>
          <button
            className="quiet"
            disabled={names.length >= SIDES.most}
            onClick={() => setTyped([...names, ''])}
          >
            <Plus /> <Trans>One more</Trans>
          </button>
        </div>
      )}
      <button className="primary large" onClick={start}>
        <Trans>Start</Trans>
      </button>
      {earlier.length > 0 && (
        <section>
          <h3>{t`Earlier pads`}</h3>
          <div className="list long">
            {earlier.map(([id, pad]) => (
              <button key={id} onClick={() => onOpen(id)}>
                <b>{standingOf(pad)}</b>
                <small>
                  {scoreOf(pad).winners.length === 0 && <mark>{t`unfinished`}</mark>}{' '}
                  {tableName(tableOf(pad))} · {formatDate(pad.time)}
                </small>
              </button>
            ))}
          </div>
        </section>
      )}
    </Panel>
  );
}
