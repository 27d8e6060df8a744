import type { MatchRecord } from '@boneyard/engine';
import { t } from '@lingui/core/macro';
import { Fragment, useState, type ReactElement } from 'react';
import { formatDate } from '../../i18n/formats.ts';
import { levelName } from '../../i18n/names.ts';
import { outcomeText } from '../../i18n/outcomes.ts';
import { tableName } from '../../i18n/tables.ts';
import { getRecord, useResults, type Result } from '../../services/storage/index.ts';
import { reveal } from '../../ui/reveal.ts';

const FIRST_PAGE = 20;

function detailsOf({ daily, table, house, mode, level, assisted, replay, early }: Result): string {
  const date = daily && formatDate(daily);
  return [
    date ? t`Daily deal of ${date}` : tableName({ id: table, house }),
    mode === 'device' && t`shared device`,
    mode === 'room' && t`in a room`,
    level && levelName(level),
    assisted && t`assisted`,
    replay && t`replay, not counted`,
    early && t`early, not counted`,
  ]
    .filter(Boolean)
    .join(' · ');
}

function dayOf(time: number): string {
  const isThisYear = new Date(time).getFullYear() === new Date().getFullYear();
  return formatDate(time, {
    day: 'numeric',
    month: 'short',
    year: isThisYear ? undefined : 'numeric',
  });
}

interface Props {
  readonly total: number;
  readonly onOpen: (record: MatchRecord, result: Result) => void;
}

/** The newest first. Each "Show more" doubles the list, so the oldest of thousands is a few taps away. */
export function PastMatches({ total, onOpen }: Props): ReactElement {
  const [limit, setLimit] = useState(FIRST_PAGE);
  const [lacksRecord, setLacksRecord] = useState<string>();
  const latest = useResults(limit);
  // The shorter list stays until the longer one has been read.
  const [results, setResults] = useState<readonly Result[]>([]);
  if (latest && latest !== results) setResults(latest);
  const open = async (result: Result): Promise<void> => {
    const record = await getRecord(result.id);
    setLacksRecord(record ? undefined : result.id);
    if (record) onOpen(record, result);
  };
  return (
    <section>
      <h3>{t`Past matches`}</h3>
      <div className="list long past-matches">
        {results.map((result) => (
          <Fragment key={result.id}>
            <button onClick={() => void open(result)}>
              <b>{outcomeText(result)}</b>
              <small>{dayOf(result.time)}</small>
              <span>{detailsOf(result)}</span>
            </button>
            {result.id === lacksRecord && (
              <p className="wrong" role="alert" ref={reveal}>
                {t`Only the result of this match was kept, and not its record.`}
              </p>
            )}
          </Fragment>
        ))}
      </div>
      {total > limit && (
        <button className="quiet" onClick={() => setLimit(2 * limit)}>
          {t`Show more`}
        </button>
      )}
    </section>
  );
}
