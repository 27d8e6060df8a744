import { tableOf, targetOf } from '@boneyard/engine';
import { msg } from '@lingui/core/macro';
import { Trans, useLingui } from '@lingui/react/macro';
import { ChevronRight, MapPin, SlidersHorizontal } from 'lucide-react';
import { useState, type ReactElement } from 'react';
import { familyName, tableName, tableSummary } from '../../i18n/tables.ts';
import { targetText } from '../../i18n/goal.ts';
import { changesText } from '../../i18n/rules.ts';
import { DEFAULT_SETTINGS, useSettings } from '../../services/settings.ts';
import { Choice } from '../../ui/Choice.tsx';
import { Deferred } from '../../ui/Deferred.tsx';
import { lazyNamed } from '../../ui/lazy-named.ts';
import { playerCountsAt, withPlayers } from './players.ts';
import { gameOf, GAMES, listed, remember, selectionFor, type SelectionProps } from './selection.ts';
import { suggestionFor } from './suggestion.ts';
import { recentIn, select, selectionIn, useKeptName } from './use-selection.ts';
import './TableChoice.css';

const TableBrowser = lazyNamed('TableBrowser', () => import('./TableBrowser.tsx'));
const HouseRulesPanel = lazyNamed('HouseRulesPanel', () => import('./HouseRulesPanel.tsx'));

const GAME_NAMES = {
  draw: msg({ message: 'Draw', context: 'game' }),
  block: msg({ message: 'Block', context: 'game' }),
  fives: msg({ message: 'All Fives', context: 'game' }),
  partners: msg({ message: 'Partners', context: 'game' }),
  train: msg({ message: 'Train', context: 'game' }),
};

/**
 * The choice of table: five games one tap away, and the rest behind the table's name. Without props
 * it is the menu's own, which the settings keep.
 */
export function TableChoice({ value, onChange = select }: Partial<SelectionProps>): ReactElement {
  const { t } = useLingui();
  const settings = useSettings();
  const [panel, setPanel] = useState<'tables' | 'house'>();
  const selection = value ?? selectionIn(settings);
  const keptName = useKeptName(selection);
  const table = tableOf(selection);
  const target = targetOf(selection);
  const changes = changesText(table);
  const suggested = suggestionFor(navigator.languages)?.tables ?? [];
  const isNewcomer =
    settings.recentTables.length === 0 && table.id === DEFAULT_SETTINGS.table && changes === '';
  const close = (): void => setPanel(undefined);
  return (
    <div className="table-choice">
      <Choice
        legend={t`Game`}
        className="segments tabs"
        options={GAMES}
        value={gameOf(table)}
        label={(game) => t(GAME_NAMES[game])}
        onChange={(game) =>
          onChange(
            selectionFor(
              game,
              remember(recentIn(settings), selection),
              selectionIn(DEFAULT_SETTINGS),
              suggested[0],
            ),
          )
        }
      />
      <div className="chosen">
        <button className="chosen-table" aria-haspopup="dialog" onClick={() => setPanel('tables')}>
          <b>{keptName ?? familyName(table)}</b>
          <small>{changes ? t`Changed: ${changes}` : tableSummary(table.id, target)}</small>
          <ChevronRight />
          <span className="unseen">
            <Trans>All tables</Trans>
          </span>
        </button>
        <button className="chosen-rules" aria-haspopup="dialog" onClick={() => setPanel('house')}>
          <b>{targetText(table, target)}</b>
          <small>
            <SlidersHorizontal /> <Trans>House rules</Trans>
          </small>
        </button>
      </div>
      {isNewcomer && suggested.length > 0 && (
        <div className="suggested">
          <MapPin /> <Trans context="a table of the region">Try</Trans>
          {suggested.map((each) => (
            <button key={each.id} onClick={() => onChange(listed(each.id, selection))}>
              {tableName(each)}
            </button>
          ))}
        </div>
      )}
      <Choice
        legend={t`Players`}
        className="segments inline"
        options={playerCountsAt(selection)}
        value={table.seats}
        label={String}
        isDisabled={(seats) => seats !== table.seats && !withPlayers(selection, seats)}
        onChange={(seats) => onChange(withPlayers(selection, seats)!)}
      />
      {table.game === 'train' && (
        <Choice
          legend={t`Hands`}
          className="segments inline"
          options={[...new Set([1, table.target, target, table.maxTarget])].toSorted(
            (a, b) => a - b,
          )}
          value={target}
          label={String}
          onChange={(hands) => onChange({ ...selection, target: hands })}
        />
      )}
      <Deferred onClose={close}>
        {panel === 'tables' && (
          <TableBrowser
            value={selection}
            onChange={onChange}
            onClose={close}
            onHouseRules={() => setPanel('house')}
          />
        )}
        {panel === 'house' && (
          <HouseRulesPanel value={selection} onChange={onChange} onClose={close} />
        )}
      </Deferred>
    </div>
  );
}
