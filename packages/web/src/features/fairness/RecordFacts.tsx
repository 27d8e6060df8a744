import {
  isOver,
  replayRecord,
  seatsOf,
  sideOf,
  sidesOf,
  tableOf,
  winningSides,
  type MatchRecord,
  type Player,
  type Replay,
  type RuleName,
  type TrainRules,
} from '@boneyard/engine';
import { t } from '@lingui/core/macro';
import { Crown } from 'lucide-react';
import { useMemo, type ReactElement } from 'react';
import { formatList } from '../../i18n/formats.ts';
import { targetText } from '../../i18n/goal.ts';
import { levelName, seatName } from '../../i18n/names.ts';
import { ruleText } from '../../i18n/rule-texts.ts';
import { tableName } from '../../i18n/tables.ts';
import { trainRuleText } from '../../i18n/train-rules.ts';
import './RecordFacts.css';

/** Everyone who acted in a seat that a computer held for all of the match or a part. */
function holdersText(player: Player): string {
  const bots = [...new Set([player, ...(player.changes ?? [])].map(({ bot }) => bot))];
  if (bots.every((bot) => bot === undefined)) return '';
  return formatList(bots.map((bot) => (bot === undefined ? t`a person` : levelName(bot))));
}

function endingOf(
  { match, problem }: Replay,
  hasEnded: boolean,
): { text: string; winners?: number[] } {
  if (problem) return { text: t`The score as the record claims it.` };
  const winners = winningSides(match);
  if (winners.length > 0) return { text: '', winners };
  if (isOver(match)) return { text: t`The match ended undecided.` };
  // Only giving up reveals the seed of an unfinished hand.
  const isGivenUp = hasEnded || match.hands.some((hand) => !hand.outcome);
  return {
    text: isGivenUp ? t`The match was given up.` : t`The record ends before anyone has won.`,
  };
}

interface Props {
  readonly record: MatchRecord;
  readonly seat?: number;
  readonly hasEnded: boolean;
}

/** The table, the players and the score. */
export function RecordFacts({ record, seat: viewer, hasEnded }: Props): ReactElement {
  const { players, target, hands } = record;
  const table = tableOf(record);
  const name = tableName(table);
  const { text, winners } = endingOf(
    useMemo(() => replayRecord(record), [record]),
    hasEnded,
  );
  const notes = [
    text,
    record.assisted && t`It was played with help: a hint, a take-back or “Who holds what”.`,
  ].filter(Boolean);
  const houseRules = Object.keys(table.house) as (RuleName & keyof TrainRules)[];
  return (
    <section>
      <h3>
        {name} · {targetText(table, target)}
      </h3>
      <ul className="record-sides">
        {sidesOf(table).map((side) => (
          <li key={side}>
            <div>
              {seatsOf(table)
                .filter((seat) => sideOf(table, seat) === side)
                .map((seat) => (
                  <p key={seat}>
                    <bdi>{seatName(players, seat, viewer)}</bdi>{' '}
                    <small>{holdersText(players[seat]!)}</small>
                  </p>
                ))}
            </div>
            {winners?.includes(side) && <Crown role="img" aria-label={t`Winner`} />}
            <b>{hands.at(-1)?.scores[side] ?? 0}</b>
          </li>
        ))}
      </ul>
      {notes.length > 0 && <p className="aside">{notes.join(' ')}</p>}
      {houseRules.length > 0 && (
        <ul aria-label={t`House rules`}>
          {houseRules.map((rule) => (
            <li key={rule}>
              {table.game === 'line'
                ? ruleText(rule, table.rules, target)
                : trainRuleText(rule, table.rules)}
            </li>
          ))}
        </ul>
      )}
    </section>
  );
}
