import { expect, test, vi } from 'vitest';
import { queryOf } from '../src/services/query.ts';

test('a load is shared by its users, and cancelled when the last of them goes', () => {
  const load = vi.fn(() => new Promise(() => {}));
  const [one, other] = [queryOf({ key: 'slow', load }), queryOf({ key: 'slow', load })];
  void one.hold();
  void other.hold();
  const [[signal], second] = load.mock.calls;
  one.release();
  expect([second, signal.aborted]).toEqual([undefined, false]);
  other.release();
  expect(signal.aborted).toBe(true);
});

test.each([
  ['is kept for the next user', undefined, 1],
  ['that can change is loaded again for the next user', () => () => {}, 2],
])('an answer %s', async (key, watch, expected) => {
  let loads = 0;
  const query = queryOf({ key, watch, load: async () => ++loads });
  await query.hold();
  query.release();
  await query.hold();
  expect(query.state.get()).toEqual({ data: expected });
});

test('a load that failed says so, and can be tried again', async () => {
  const load = vi.fn().mockRejectedValueOnce(new Error('offline')).mockResolvedValue('answer');
  const query = queryOf({ key: 'failing', load });
  await query.hold();
  expect(query.state.get()).toEqual({ failed: true });
  await query.reload();
  expect(query.state.get()).toEqual({ data: 'answer' });
});
