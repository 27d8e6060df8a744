import {
  hasHouseRules,
  tableOf,
  TABLES,
  targetOf,
  TRAIN_ID,
  type AnyTable,
  type Table,
} from '@boneyard/engine';
import { plural, t } from '@lingui/core/macro';
import { Trans } from '@lingui/react/macro';
import { Check, SlidersHorizontal } from 'lucide-react';
import type { ReactElement } from 'react';
import { targetText } from '../../i18n/goal.ts';
import { changesText } from '../../i18n/rules.ts';
import {
  countryName,
  familyName,
  isListed,
  listingOf,
  regionName,
  tableName,
  tableSummary,
} from '../../i18n/tables.ts';
import { Panel } from '../../ui/Panel.tsx';
import { lengthOf } from './length.ts';
import { isSame, listed, type Selection, type SelectionProps } from './selection.ts';
import { suggestionFor } from './suggestion.ts';
import { useKeptRules } from './use-selection.ts';
import './TableBrowser.css';

/** The general tables come last: the first screen already leads to them, and they are the most. */
function regions(): Table['region'][] {
  const all = new Set(Object.values(TABLES).map(({ region }) => region));
  const size = (region: Table['region']): number =>
    region === 'anywhere' ? 0 : tablesIn(region).length;
  return [...all].toSorted((a, b) => size(b) - size(a));
}

function tablesIn(region: Table['region']): Table[] {
  return Object.values(TABLES).filter((table) => table.region === region && isListed(table));
}

function factsOf(selection: Selection): string[] {
  const table = tableOf(selection);
  const target = targetOf(selection);
  if (table.game === 'train') return [t`2 to 8 players`, targetText(table, target)];
  const { seats, partners, count, spinner } = table.rules;
  const isFamily = !hasHouseRules(table) && familyName(table) !== tableName(table);
  const players = isFamily ? t`2 to 4 players` : t`${seats} players`;
  const facts = [partners ? t`2 against 2` : players, t`To ${target}`];
  if (spinner) facts.push(t`Spinner`);
  else if (count === 'fives') facts.push(t`No spinner`);
  const length = !hasHouseRules(table) && lengthOf(table.id);
  if (length) {
    const { hands, minutes } = length;
    const usual = table.target;
    const about = t`About ${plural(hands, { one: '# hand', other: '# hands' })}, ${minutes} min`;
    // Lengths are measured at the usual target alone.
    facts.push(target === usual ? about : t`${about}, if played to ${usual}`);
  }
  return facts;
}

function keptSummary(table: AnyTable): string {
  return [tableName({ id: table.id }), changesText(table)].filter(Boolean).join(' · ');
}

interface RowProps {
  readonly name: string;
  readonly summary: string;
  readonly selection: Selection;
  readonly isChosen: boolean;
  readonly onChoose: () => void;
}

function Row({ name, summary, selection, isChosen, onChoose }: RowProps): ReactElement {
  return (
    <li>
      <button aria-current={isChosen} onClick={onChoose}>
        <b>
          {name} {isChosen && <Check />}
        </b>
        <span>{summary}</span>
        <span className="facts">
          {factsOf(selection).map((fact) => (
            <small key={fact}>{fact} </small>
          ))}
        </span>
      </button>
    </li>
  );
}

interface Props extends SelectionProps {
  readonly onClose: () => void;
  readonly onHouseRules: () => void;
}

export function TableBrowser({
  value: current,
  onChange,
  onClose,
  onHouseRules,
}: Props): ReactElement {
  const kept = useKeptRules();
  const suggestion = suggestionFor(navigator.languages);
  const country = suggestion ? countryName(suggestion.country) : '';
  const row = (name: string, summary: string, selection: Selection): ReactElement => (
    <Row
      key={name + JSON.stringify(selection)}
      name={name}
      summary={summary}
      selection={selection}
      isChosen={isSame(selection, current)}
      onChoose={() => {
        onChange(selection);
        onClose();
      }}
    />
  );
  const tableRow = (table: AnyTable): ReactElement => {
    const id = listingOf(current.table) === table.id ? current.table : table.id;
    const selection = listed(id, current);
    return row(familyName(table), tableSummary(table.id, targetOf(selection)), selection);
  };
  const group = (title: string, rows: ReactElement[]): ReactElement => (
    <section key={title}>
      <h3>{title}</h3>
      <ul className="tables">{rows}</ul>
    </section>
  );
  return (
    <Panel title={t`All tables`} className="table-browser" wide onClose={onClose}>
      {kept.length > 0 &&
        group(
          t`Your house rules`,
          kept.map((each) => row(each.name, keptSummary(tableOf(each)), each)),
        )}
      {suggestion &&
        group(t`Suggested for your region: ${country}`, suggestion.tables.map(tableRow))}
      {group(t`For a crowd`, [tableRow(tableOf({ table: TRAIN_ID }))])}
      {regions().map((region) => group(regionName(region), tablesIn(region).map(tableRow)))}
      <button className="quiet" onClick={onHouseRules}>
        <SlidersHorizontal /> <Trans>Make your own house rules</Trans>
      </button>
      <p className="aside">
        <Trans>
          Lengths are the median of matches that the computer played at Medium. The minutes allow
          you four seconds a turn.
        </Trans>
      </p>
    </Panel>
  );
}
