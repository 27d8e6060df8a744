import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { lineAfter, parseAction, TABLES } from '@boneyard/engine';
import { CHARACTERS, charactersOf } from '../src/i18n/characters.ts';
import { onEnd } from '../src/i18n/ends.ts';
import { formatDate, formatList, formatSigned } from '../src/i18n/formats.ts';
import { activateLanguage, languageIn } from '../src/i18n/language.ts';
import { levelName, seatName, sideName } from '../src/i18n/names.ts';

const person = (name = '') => ({ name });
const computer = (name = '') => ({ name, bot: 'hard' });
const partners = { seats: 4, sides: 2 };
const solo = [person(), computer(), computer(), computer()];
const namesOf = (table, seats, viewer) => seats.map((_, seat) => seatName(seats, seat, viewer));

describe('in English', () => {
  test('computers are characters of their level, and no two seats share one', () => {
    expect(namesOf(partners, solo, 0)).toEqual(['You', 'Luna', 'Rex', 'Rayo']);
    const crowd = charactersOf([undefined, ...Array(7).fill('medium')]).slice(1);
    expect([crowd[0].name, new Set(crowd.map(({ animal }) => animal)).size]).toEqual(['Michi', 7]);
  });

  test('every character has a face', () => {
    const faces = readFileSync(new URL('../src/board/animals.svg', import.meta.url), 'utf8');
    for (const { animal } of Object.values(CHARACTERS).flat())
      expect(faces).toContain(`<symbol id="${animal}"`);
  });

  test('an end is its number, and a double is named only beside another end of that number', () => {
    const namesAfter = (...plays) => {
      const line = lineAfter(TABLES['classic-fives'], plays.map(parseAction));
      return line.ends.map(({ arm }) => onEnd(line, arm));
    };
    expect(namesAfter('6-6', '6-3 left')).toEqual(['on the 3', 'on the 6']);
    expect(namesAfter('6-6', '6-3 left', '3-1 left', '6-1 left')).toEqual([
      'on the 6',
      'on the double 6',
    ]);
  });

  test('among several people, a name is the same for every viewer', () => {
    const seats = [person('Ana'), computer(), person(), computer()];
    expect(namesOf(partners, seats)).toEqual(['Ana', 'Luna', 'Player 3', 'Rex']);
    expect(sideName(partners, seats, 0)).toBe('Ana and Player 3');
    expect(sideName(partners, seats, 0, 2)).toBe('Us');
  });

  test('the sender of a record of 1.0.0 is not called You', () => {
    expect(namesOf({ seats: 2, sides: 2 }, [person('You'), computer('Computer')])).toEqual([
      'Player 1',
      'Luna',
    ]);
  });

  test('a calendar date is the same day in every time zone', () => {
    expect(formatDate('2027-01-31', { dateStyle: 'medium', timeZone: 'Pacific/Honolulu' })).toBe(
      'Jan 31, 2027',
    );
  });
});

test('the first wanted language that has a catalog is chosen', () => {
  expect(languageIn(['xx', 'ES-mx', 'en'])).toBe('es');
  expect(languageIn(['xx'])).toBeUndefined();
});

test('Spanish has its own names, lists and numbers', async () => {
  await activateLanguage('es', ['es-ES']);
  expect([levelName('hard'), formatList(['Ana', 'Inés']), formatSigned(-1.5, 1)]).toEqual([
    'Difícil',
    'Ana e Inés',
    '−1,5',
  ]);
});

test('a language tag that Intl refuses still gets its language and formats', async () => {
  await activateLanguage(languageIn(['en-US@posix']), ['en-US@posix']);
  expect([formatList(['1', '2']), formatSigned(1000)]).toEqual(['1 and 2', '+1,000']);
});
