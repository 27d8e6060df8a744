import { dateOf } from '@boneyard/dealer';
import { tableOf } from '@boneyard/engine';
import { Trans, useLingui } from '@lingui/react/macro';
import { CalendarCheck } from 'lucide-react';
import type { ReactElement } from 'react';
import { formatDate } from '../../i18n/formats.ts';
import { levelName } from '../../i18n/names.ts';
import { tableName } from '../../i18n/tables.ts';
import { dailyRequest, type MatchRequest } from '../../match/connections/local.ts';
import { isEarly, useToday } from '../../services/storage/calendar.ts';
import { useWaitingMatches, type Result } from '../../services/storage/index.ts';
import { outcomeText } from '../../i18n/outcomes.ts';
import { useDailyResults } from '../../services/storage/results.ts';
import { Panel } from '../../ui/Panel.tsx';
import './Daily.css';
import { DailyShare } from './DailyShare.tsx';

function Done({ date, result }: { readonly date: string; readonly result: Result }): ReactElement {
  const { t } = useLingui();
  return (
    <section className="daily-done">
      <h3>
        <CalendarCheck />{' '}
        {result.early ? t`Played early` : t({ message: 'Done', context: 'daily deal' })} ·{' '}
        {outcomeText(result)}
      </h3>
      <DailyShare date={date} result={result} />
    </section>
  );
}

interface Props {
  /** From a link. Without one it is today's. */
  readonly date?: string;
  /** A daily deal that is waiting is resumed by the same request. */
  readonly onStart: (request: MatchRequest) => void;
  readonly onClose: () => void;
}

export function DailyPanel({ date: linked, onStart, onClose }: Props): ReactElement {
  const { t } = useLingui();
  const today = useToday();
  const date = linked ?? today;
  const [first] = useDailyResults(date) ?? [];
  const waiting = useWaitingMatches().flatMap(({ id, mode, scores }) => {
    const day = dateOf(mode);
    return day ? { id, day, score: scores.join('–') } : [];
  });
  const isWaiting = waiting.some(({ day }) => day === date);
  const request = dailyRequest(date);
  const table = tableOf(request);
  const [game, level, target] = [tableName(table), levelName(request.level), table.target];
  const footer = (
    <div className="buttons">
      <button
        className={first && !isWaiting ? 'quiet' : 'primary large'}
        onClick={() => onStart(request)}
      >
        {isWaiting
          ? t`Resume`
          : first
            ? t`Play it again`
            : t({ message: 'Deal', context: 'button' })}
      </button>
    </div>
  );
  return (
    <Panel title={t`Daily deal`} onClose={onClose} footer={footer}>
      <h3 className="daily-date">{formatDate(date, { dateStyle: 'full' })}</h3>
      {first && <Done date={date} result={first} />}
      <p>
        <Trans>
          Everyone gets the same tiles: {game} against {level}, to {target}. Afterwards, see how
          Hard did in your seat.
        </Trans>
      </p>
      <p className="aside">
        {first
          ? t`You have seen these tiles, so playing again is marked as a replay, and does not count.`
          : t`Its deals are public, so it does not count towards your streak. An unfinished match is kept for later.`}
      </p>
      {isEarly(date) && !first && (
        <p className="wrong">
          <Trans>
            This date has not come yet. You can play it now, but then it does not count.
          </Trans>
        </p>
      )}
      {waiting
        .filter(({ day }) => day !== date)
        .map(({ id, day, score }) => {
          const when = formatDate(day);
          return (
            <div key={id} className="daily-waiting">
              <p id={id}>{t`The deal of ${when} is waiting at ${score}.`}</p>
              <button
                className="quiet"
                aria-describedby={id}
                onClick={() => onStart(dailyRequest(day))}
              >
                {t`Resume`}
              </button>
            </div>
          );
        })}
    </Panel>
  );
}
