import { describe, expect, test } from 'vitest';
import { formatDate, formatList, formatSigned } from '../src/i18n/formats.ts';
import { activateLanguage, languageIn } from '../src/i18n/language.ts';
import { levelName, seatName, sideName } from '../src/i18n/names.ts';

const person = (name = '') => ({ name });
const computer = (name = '') => ({ name, bot: 'hard' });
const partners = { seats: 4, sides: 2 };
const solo = [person(), computer(), computer(), computer()];
const namesOf = (table, seats, viewer) =>
  seats.map((_, seat) => seatName(table, seats, seat, viewer));

describe('in English', () => {
  test('computers round one person are named by where they sit', () => {
    expect(namesOf(partners, solo, 0)).toEqual(['You', 'West', 'Partner', 'East']);
    expect(namesOf({ seats: 4, sides: 4, playsRight: true }, solo, 0)).toEqual([
      'You',
      'East',
      'North',
      'West',
    ]);
  });

  test('among several people, a name is the same for every viewer', () => {
    const seats = [person('Ana'), computer(), person(), computer()];
    expect(namesOf(partners, seats)).toEqual(['Ana', 'Computer 2', 'Player 3', 'Computer 4']);
    expect(sideName(partners, seats, 0)).toBe('Ana and Player 3');
    expect(sideName(partners, seats, 0, 2)).toBe('Us');
  });

  test('the sender of a record of 1.0.0 is not called You', () => {
    expect(namesOf({ seats: 2, sides: 2 }, [person('You'), computer('Computer')])).toEqual([
      'Player 1',
      'Computer',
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
