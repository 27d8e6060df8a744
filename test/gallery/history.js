// What a player has after a month: two matches a day, at several tables.

import { BUILDS, chooseAction } from '@boneyard/ai-wasm';
import { apply, openMatch, project, seatViewOf } from '@boneyard/dealer';
import { hash, seatsOf, tableOf } from '@boneyard/engine';

const DAY = 86_400_000;

export const LONG_NAMES = [
  'María de los Ángeles Paz',
  'Wolfeschlegelsteinhausen',
  'WWWWWWWWWWWWWWWWWWWWWWWW',
  'Bartholomew Fotheringham',
];

const GAMES = [
  { table: 'classic-draw', target: 30 },
  { table: 'club-fives-4', target: 40 },
  { table: 'dominican', house: { lock: 'side' }, target: 50 },
  { table: 'partners', target: 30 },
  { table: 'puerto-rican', target: 120 },
  { table: 'classic-draw', target: 50 },
];

/** The last projection of a match in which each person plays as Easy does. */
export async function playedOut(id, terms, names = ['']) {
  const computer = { bot: 'medium', build: BUILDS.medium };
  const seats = seatsOf(tableOf(terms)).map((seat) =>
    seat in names ? { name: names[seat] } : { name: '', computer },
  );
  const mode = { kind: names.length > 1 ? 'device' : 'solo' };
  let match = openMatch({ id, mode, secret: hash(id), seats, ...terms });
  for (;;) {
    const { turn } = project(match).hand;
    const own = project(match, turn);
    if (own.result) return project(match, 0);
    const by = seats[turn].computer;
    const command = own.hand.outcome
      ? { type: 'nextHand' }
      : { type: 'act', by, action: await chooseAction(by?.bot ?? 'easy', seatViewOf(own)) };
    ({ match } = apply(match, turn, { ...command, at: own.at }));
  }
}

/** As release 1.0.0 stored results, which the page takes up. */
export async function monthOfResults() {
  const results = [];
  for (let index = 0; index < 60; index++) {
    const id = hash(`month ${index}`).slice(0, 16);
    const { table, house, record, hand, result } = await playedOut(id, GAMES[index % GAMES.length]);
    results.push({
      id,
      endedAt: new Date(Date.now() - ((60 - index) * DAY) / 2).toISOString(),
      table,
      house,
      level: 'medium',
      won: result.side === 0,
      scores: hand.scores,
      assisted: index % 7 === 3,
      accuracy: 55 + ((index * 17) % 40),
      // The page studies each record for the rating, which is slow, so only a few have one.
      ...(index >= 48 && table === 'classic-draw' && { record }),
    });
  }
  return { 'boneyard.statistics': JSON.stringify({ version: 1, results }) };
}
