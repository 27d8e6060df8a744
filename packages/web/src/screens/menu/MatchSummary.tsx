import { dateOf, traitsOf } from '@boneyard/dealer';
import { parseTable } from '@boneyard/engine';
import { useLingui } from '@lingui/react/macro';
import type { ReactElement } from 'react';
import { formatDate, formatList } from '../../i18n/formats.ts';
import { targetText } from '../../i18n/goal.ts';
import { levelName } from '../../i18n/names.ts';
import { tableName } from '../../i18n/tables.ts';
import type { WaitingMatch } from '../../services/storage/index.ts';

interface Props {
  readonly match: WaitingMatch;
  readonly id?: string;
}

/** Enough of an unfinished match to tell it from another. */
export function MatchSummary({ match, id }: Props): ReactElement {
  const { t } = useLingui();
  const { mode, hand, target, names } = match;
  const table = tableName({ id: match.table, house: match.house });
  const day = dateOf(mode);
  const date = day && formatDate(day, { day: 'numeric', month: 'short' });
  const level = match.level && levelName(match.level);
  const people = formatList(names.filter(Boolean));
  // A word joiner keeps the score on one line.
  const score = match.scores.join('–\u2060');
  const company = traitsOf(mode).sharesDevice
    ? people || t`On this device`
    : level && t`Against ${level}`;
  return (
    <p className="match-summary" id={id}>
      <b>{date ? t`Daily deal, ${date}` : table}</b>
      <small>
        {[company, t`Hand ${hand}`, score, targetText(parseTable(match.table), target)]
          .filter(Boolean)
          .join(' · ')}
      </small>
    </p>
  );
}
