import { expect, test } from 'vitest';
import { formatPositionLink, parsePosition } from '@boneyard/engine';
import { describeStudy, parsePositions, study } from '../src/analyse.ts';
import { customsKeptBy } from '../src/people/customs.ts';
import { membersOf, nameOf, parseSide } from '../src/players.ts';

const POSITION = {
  table: 'partners',
  target: 100,
  scores: [0, 0],
  seat: 1,
  opener: 3,
  forced: true,
  tiles: ['6-1', '5-3', '4-4', '3-0', '2-2', '2-0', '1-0'],
  actions: ['6-6', 'pass'],
};
const LINE = JSON.stringify(POSITION);

test('a file holds one view however it is laid out, or a view or a link on each line', () => {
  const link = formatPositionLink('https://example.org/', parsePosition(POSITION));
  expect(parsePositions(JSON.stringify(POSITION, null, 2))).toHaveLength(1);
  expect(parsePositions(link.replaceAll(/.{60}/g, '$&\n'))).toHaveLength(1);
  expect(parsePositions(`${LINE}\r\n\r\n${link}\r\n`)).toHaveLength(2);
  expect(() => parsePositions(`${LINE}\n{}`)).toThrow(/^line 2: /);
});

test('a study values each play, and gives a seat that passed none of that number', async () => {
  const view = parsePosition(POSITION);
  const studied = await study(view);
  expect(studied.plays.map(({ action }) => action).toSorted()).toEqual(['6-1 left', '6-1 right']);
  expect(studied.best).toBe(studied.plays[0].action);
  expect(studied.holds['6-5']).toEqual([0, 0, expect.any(Number), expect.any(Number), 0]);
  expect(describeStudy(view, studied)).toMatch(/^6-5 +0\.0% /m);
});

test('a seat that is not to move gets beliefs and no play', async () => {
  const studied = await study(parsePosition({ ...POSITION, actions: ['6-6'] }));
  expect(studied).toMatchObject({ best: null, plays: [] });
  expect(Object.keys(studied.holds)).toHaveLength(20);
});

test("leaving the partner's opening open keeps that custom", () => {
  const view = parsePosition({
    ...POSITION,
    tiles: POSITION.tiles.with(1, '6-3'),
    actions: ['6-6', '6-0 left'],
  });
  const keeps = (tile, arm) =>
    customsKeptBy(view, { kind: 'play', tile, arm }).keepsPartnersOpening;
  expect([keeps('3-0', 'left'), keeps('6-1', 'right')]).toEqual([true, false]);
});

test('a side is one player or two, and a command keeps its plus signs', () => {
  expect(membersOf(parseSide('Hard+medium'))).toEqual(['hard', 'medium']);
  expect(membersOf(parseSide('exec:./c++/bot'))).toEqual(['exec:./c++/bot']);
  expect(nameOf(parseSide('hard+mine=exec:./c++/bot'))).toBe('hard+mine');
  expect(() => parseSide('hard+easy+medium')).toThrow('is not a player');
});
