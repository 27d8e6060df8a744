// What each version of the store held, with what its people had been shown.

import { readFileSync } from 'node:fs';
import { expect } from 'vitest';
import { isDealt } from './client.js';
import { returning, serve, setDate } from './fixture.js';

export function storedBy(version) {
  const read = (type) =>
    readFileSync(new URL(`../fixtures/store-${version}.${type}`, import.meta.url), 'utf8');
  return { sql: read('sql'), ...JSON.parse(read('json')) };
}

export async function expectRoomsToPlayOn(version, store) {
  const { time, rooms } = storedBy(version);
  setDate(time + 86_400_000);
  const server = await serve({ store });
  for (const people of rooms) {
    const back = await Promise.all(people.map((person) => returning(person, server)));
    for (const [index, { view }] of back.entries()) expect(view).toMatchObject(people[index].view);
    if (isDealt(back[0].view)) {
      const { at } = back[0].view.match;
      await Promise.all(back.map((person) => person.playUntil(({ match }) => match.at > at + 1)));
    }
    expect(back.flatMap(({ notes }) => notes.discrepancy ?? [])).toEqual([]);
  }
  return server;
}
