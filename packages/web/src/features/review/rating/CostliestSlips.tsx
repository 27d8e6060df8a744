import { THEMES, type Decisions, type Theme } from '@boneyard/ai-wasm';
import type { MessageDescriptor } from '@lingui/core';
import { msg } from '@lingui/core/macro';
import { Plural, Trans, useLingui } from '@lingui/react/macro';
import type { ReactElement } from 'react';
import { formatPercent } from '../../../i18n/formats.ts';
import { PUZZLES_MARK } from '../puzzles/link.ts';
import './CostliestSlips.css';

const THEME_NAMES: Record<Theme, MessageDescriptor> = {
  scoring: msg`Missing a count, or giving one`,
  blocking: msg`Making it easy for the next player`,
  partner: msg`Not playing for the partner`,
  shape: msg`Running short of tiles that fit`,
  shedding: msg`Holding doubles and heavy tiles`,
  ending: msg`Locks, bonuses and finishing`,
  other: msg`Finer points`,
};

const SHOWN = 3;

/** The kinds of mistake that cost most, each with its share of what all the mistakes cost. */
export function CostliestSlips({
  decisions,
}: {
  readonly decisions: Decisions;
}): ReactElement | undefined {
  const { t } = useLingui();
  const kinds = THEMES.flatMap((theme) => {
    const slips = decisions.slips[theme];
    return slips?.charged ? { theme, ...slips } : [];
  }).toSorted((a, b) => b.charged - a.charged);
  if (kinds.length === 0) return undefined;
  const total = kinds.reduce((sum, { charged }) => sum + charged, 0);
  return (
    <>
      <h3>
        <Trans>What costs you most</Trans>
      </h3>
      <ol className="costliest-slips">
        {kinds.slice(0, SHOWN).map(({ theme, count, charged }) => (
          <li key={theme}>
            <span>
              {theme === 'other' ? (
                t(THEME_NAMES[theme])
              ) : (
                <a href={PUZZLES_MARK + theme}>{t(THEME_NAMES[theme])}</a>
              )}{' '}
              <small>
                <Plural value={count} one="# play" other="# plays" />
              </small>
            </span>
            <b>{formatPercent(charged / total)}</b>
            <span className="share" style={{ width: `${(100 * charged) / total}%` }} />
          </li>
        ))}
      </ol>
      <p className="aside">{t`Tap a kind of mistake to practise it.`}</p>
    </>
  );
}
