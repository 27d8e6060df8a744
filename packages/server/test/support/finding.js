// Finding each other, as it must hold on one server and across two.

import { MAX_WRONG_CODES_AN_HOUR } from '@boneyard/dealer/room';
import { expect } from 'vitest';
import { SETUP } from './client.js';

export const tablesOn = async (client, visitor) =>
  (await client.ask('openTables', { visitor })).tables;
export const codeOf = (client) => client.ask('code', { room: client.room, secret: client.secret });

/** As the page does it. */
export async function findGame(client, table = SETUP.table) {
  const { secret } = client;
  for (;;) {
    const { room, isNew } = await client.ask('find', {
      secret,
      name: '',
      setup: { ...SETUP, table },
    });
    const { refusal } = isNew
      ? {}
      : await client.ask('join', { room, secret, name: '', isFromList: true });
    if (!refusal) return client.enter(room);
    expect(refusal.code).toBe('notOpen');
  }
}

export async function expectSeekersToMeet(servers) {
  const seekers = Array.from({ length: 6 }, (_, index) => servers[index % servers.length].client());
  await Promise.all(seekers.map((seeker) => findGame(seeker, 'classic-block')));
  expect(new Set(seekers.map(({ room }) => room)).size).toBe(3);
  for (const seeker of seekers) {
    const { people, setup } = await seeker.until((view) => view.people.length > 1);
    expect(people.map(({ seat }) => seat)).toEqual([0, 1]);
    expect(setup.clock).toBe(60);
  }
}

export async function expectGuessesToRunOut(servers) {
  const ana = await servers[0].client().create();
  const { roomCode } = await codeOf(ana);
  const lookUp = (index, code) => servers[index % servers.length].client().ask('lookUp', { code });
  expect(await lookUp(1, roomCode)).toEqual({ room: ana.room });
  const wrong = roomCode === 'AAAAAA' ? 'CCCCCC' : 'AAAAAA';
  const answers = await Promise.all(
    Array.from({ length: MAX_WRONG_CODES_AN_HOUR + 4 }, (_, index) => lookUp(index, wrong)),
  );
  expect(answers.filter(({ refusal }) => refusal.code === 'noCode')).toHaveLength(
    MAX_WRONG_CODES_AN_HOUR,
  );
  expect((await lookUp(0, roomCode)).refusal).toMatchObject({
    code: 'tooManyCodes',
    wait: expect.any(Number),
  });
}
