import { viewOf } from '@boneyard/engine';
import { handAfter } from '@boneyard/engine/testing';
import { expect, test } from 'vitest';
import { playName, remarkText } from '../../src/i18n/coach.ts';
import { reasonText } from '../../src/i18n/problems.ts';

const DEAL = '6-6 6-3 4-3 4-4 1-0 2-2 3-0  6-4 6-1 5-3 2-1 0-0 5-0 3-3';
const viewAfter = (...actions) => viewOf(handAfter('classic-block', DEAL, '6-6', ...actions));
const namesAfter = (...actions) => {
  const view = viewAfter(...actions);
  return view.legal.map((action) => playName(action, view));
};

test('a play names its end by number, and only where the ends differ', () => {
  expect(namesAfter()).toEqual(['6-4', '6-4', '6-1', '6-1']);
  expect(namesAfter('6-4 left', '6-3 right', '5-3 right', '4-3 left')).toEqual(['5-0', '3-3']);
  expect(namesAfter('6-4 left', '6-3 right', '3-3 right')).toEqual([
    '4-4',
    '4-3 on the 3',
    '4-3 on the 4',
    '3-0',
  ]);
});

test('neither the coach nor a false record speaks of left or right', () => {
  const slip = { grade: 'mistake', best: '4-3 left', played: '4-3 right', loss: 3, unit: 'points' };
  expect(remarkText(slip, viewAfter('6-4 left', '6-3 right', '3-3 right'))).toBe(
    '4-3 on the 4 would have been better: it comes out ahead of 4-3 on the 3 by 3.0 points.',
  );
  const objection = { code: 'armShows', arm: 'left', pip: 4 };
  expect(reasonText({ code: 'illegal', action: '5-2 left', objection })).toBe(
    '“5-2” does not fit on the 4.',
  );
});
