import { expect, test } from 'vitest';
import { remarkText } from '../../src/i18n/coach.ts';

const view = { table: 'classic-draw', legal: ['4-4 left', '6-5 right'] };
const slip = {
  grade: 'mistake',
  best: '4-4 left',
  played: '6-5 right',
  loss: 3,
  unit: 'points',
};

test('under a slip, the better play is one that would have been made', () => {
  expect(remarkText({ ...slip, fact: { kind: 'double', pip: 4 } }, view)).toBe(
    '4-4 would have been better: it gets rid of a double, which fits only on 4s.',
  );
});

test('a puzzle that was solved with the better play does not call it one that was missed', () => {
  expect(remarkText(slip, view, { found: '4-4 left' })).toMatch(/^4-4 was best: /);
});

test('a play that is only being weighed is spoken of in the present', () => {
  expect(remarkText(slip, view, { isUnplayed: true })).toMatch(/^4-4 is better: /);
});

test('under a best play, the better play is the one that was made', () => {
  const fact = { kind: 'options', best: 4, played: 2 };
  const merit = { over: '6-5 right', loss: 3, unit: 'points', fact };
  expect(remarkText({ ...slip, grade: 'best', played: '4-4 left', merit }, view)).toBe(
    '4-4 was best: it keeps 4 tiles that fit the ends, and 6-5 keeps only 2.',
  );
});

test('leaving the opening to the partner reads as a part of the sentence', () => {
  const grade = { ...slip, best: 'defer', played: '6-5', fact: { kind: 'noSuit', most: 2 } };
  expect(remarkText(grade, { ...view, legal: ['6-5', 'defer'] })).toMatch(
    /^Letting the partner open would have been better: /,
  );
});
