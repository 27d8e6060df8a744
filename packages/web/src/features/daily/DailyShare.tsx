import { chainFrom, dailySecret, scoresOf, startMatch, lineTableOf } from '@boneyard/engine';
import { t } from '@lingui/core/macro';
import { useMemo, type ReactElement } from 'react';
import { levelName } from '../../i18n/names.ts';
import type { Result } from '../../services/storage/index.ts';
import { useTask } from '../../services/worker/index.ts';
import { addressOf } from '../../ui/address.ts';
import { ShareButton } from '../../ui/ShareButton.tsx';
import { DAILY_MARK } from './link.ts';
import './Daily.css';

function comparisonText(scores: readonly number[]): string {
  const score = scores.join('–');
  return scores[0]! > scores[1]!
    ? t`In the same seat, Hard won ${score}.`
    : t`In the same seat, Hard lost ${score}.`;
}

function ownText({ outcome, scores, level: opponent = 'hard' }: Result): string {
  const [score, level] = [scores.join('–'), levelName(opponent)];
  if (outcome === 'givenUp') return t`I gave up at ${score} against ${level}.`;
  return outcome === 'won'
    ? t`I won ${score} against ${level}.`
    : t`I lost ${score} against ${level}.`;
}

/** What a reader of the message would need to know to judge the score. */
function caveatsOf({ assisted, replay, early }: Result): string[] {
  return [
    assisted && t`With help.`,
    replay && t`A replay, so it does not count.`,
    early && t`Played before its date, so it does not count.`,
  ].filter((text) => typeof text === 'string');
}

interface Props {
  readonly date: string;
  readonly result: Result;
}

/** How Hard did with the same tiles, and the result as a message. */
export function DailyShare({ date, result }: Props): ReactElement {
  const { table } = result;
  const deals = useMemo(
    () => ({ match: startMatch(lineTableOf({ table })), chain: chainFrom(dailySecret(date)) }),
    [table, date],
  );
  const { data, failed, retry } = useTask('playOut', { ...deals, level: 'hard' });
  const comparison = data && comparisonText(scoresOf(data));
  const caveats = caveatsOf(result);
  const link = addressOf(DAILY_MARK + date);
  const message = [t`Boneyard daily ${date}:`, ownText(result), ...caveats, comparison, link];
  return (
    <div className="daily-share">
      <p>
        <output>
          {comparison ?? (failed ? t`Hard could not be loaded.` : t`Hard is trying your seat…`)}
        </output>{' '}
        <small>{caveats.join(' ')}</small>
      </p>
      {failed && <button className="quiet" onClick={retry}>{t`Try again`}</button>}
      <ShareButton label={t`Share result`} text={message.filter(Boolean).join(' ')} />
    </div>
  );
}
