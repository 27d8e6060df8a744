import { ratingOfLevel, type Rating } from '@boneyard/ai-wasm';
import { plural } from '@lingui/core/macro';
import { Trans, useLingui } from '@lingui/react/macro';
import { useState, type ReactElement } from 'react';
import { levelName } from '../../i18n/names.ts';
import { houseRules } from '../../services/storage/index.ts';
import { Graph } from '../../ui/Graph.tsx';
import { CostliestSlips } from './rating/CostliestSlips.tsx';
import { gameName } from './rating/game-name.ts';
import { gamesIn, ratingsOf, recentIn, WINDOW, type Game } from './rating/games.ts';
import './RatingCard.css';
import { useBacklog, useStudies } from './studies.ts';
import { Waiting } from '../../ui/Waiting.tsx';

/** How many of the newest matches are studied for the statistics. */
const STUDIED = 50;

/** A rating is not known to the point, and is written without a separator, as in chess. */
const toTens = (rating: number): string => String(Math.round(rating / 10) * 10);

/** Stands in for a rating whose range is still too wide to mean anything. */
function NoRating({
  game,
  latest,
}: {
  readonly game: Game;
  readonly latest: Rating;
}): ReactElement {
  const { t } = useLingui();
  const level = levelName(latest.level);
  // Once the window is full, a new match only takes the place of an old one.
  const hands = game.matches.length < WINDOW && latest.handsNeeded;
  return (
    <div className="rating-figure">
      <p>
        {hands
          ? plural(hands, {
              one: 'About # more hand until your rating.',
              other: 'About # more hands until your rating.',
            })
          : t`Your play here cannot be rated closely yet.`}
        <small>{t`Nearest level so far: ${level}`}</small>
      </p>
    </div>
  );
}

function GameRating({ game }: { readonly game: Game }): ReactElement {
  const { t } = useLingui();
  const all = ratingsOf(game);
  const latest = all.at(-1)!;
  if (latest.handsNeeded !== 0) return <NoRating game={game} latest={latest} />;
  const ratings = all.filter(({ handsNeeded }) => handsNeeded === 0);
  const [first, rating] = [toTens(ratings[0]!.rating), toTens(latest.rating)];
  const [low, high] = latest.interval.map(toTens);
  const [level, matches] = [levelName(latest.level), Math.min(all.length, WINDOW)];
  const levelRating = toTens(ratingOfLevel(game.table, latest.level));
  const values = [...ratings.map((each) => each.rating), ...latest.interval];
  const range = [
    Math.floor(Math.min(...values) / 100) * 100,
    Math.ceil(Math.max(...values) / 100) * 100,
  ] as const;
  return (
    <>
      <div className="rating-figure">
        <b>{rating}</b>
        <p>
          <Trans>
            Nearest level: <b>{level}</b>, which rates {levelRating} at this table
          </Trans>
          <small>{t`Likely ${low} to ${high}, from ${plural(matches, { one: '# match', other: 'your last # matches' })}`}</small>
        </p>
      </div>
      {ratings.length > 1 && (
        <Graph
          label={t`Rating after each match, from ${first} to ${rating}`}
          points={ratings.map(({ rating: value, interval }) => ({
            value,
            low: interval[0],
            high: interval[1],
          }))}
          range={range}
          format={String}
        />
      )}
    </>
  );
}

export function RatingCard(): ReactElement | undefined {
  const { t } = useLingui();
  const studies = useStudies();
  const backlog = useBacklog(studies?.slice(0, STUDIED));
  const [key, setKey] = useState<string>();
  const kept = [...(houseRules.useAll()?.values() ?? [])];
  if (!studies?.length) return undefined;
  const games = gamesIn(studies);
  const [mostPlayed] = games.toSorted((a, b) => b.matches.length - a.matches.length);
  const game = games.find((each) => each.key === key) ?? mostPlayed;
  const { left } = backlog;
  return (
    <section className="rating-card" aria-label={t`Rating`}>
      <header>
        <h3>
          <Trans>Rating</Trans>
        </h3>
        {games.length === 1 && <small>{gameName(game!, kept)}</small>}
        {games.length > 1 && (
          <select
            aria-label={t`Rating at`}
            value={game!.key}
            onChange={({ target }) => setKey(target.value)}
          >
            {games.map((each) => (
              <option key={each.key} value={each.key}>
                {gameName(each, kept)}
              </option>
            ))}
          </select>
        )}
      </header>
      {game && <GameRating game={game} />}
      {game && <CostliestSlips decisions={recentIn(game.matches)} />}
      {left > 0 && (
        <Waiting
          label={plural(left, { one: 'Studying # match', other: 'Studying # matches' })}
          {...backlog}
        />
      )}
      <p className="aside">
        <Trans>
          The rating comes from your choices, not your luck. Matches played with help do not count.
        </Trans>
      </p>
    </section>
  );
}
