import { execa } from 'execa';
import { expect, onTestFinished, test } from 'vitest';
import { deal, isOver, playOut } from '../../server/test/support/client.js';
import { codeOf } from '../../server/test/support/finding.js';
import { returning, serve } from '../../server/test/support/fixture.js';

function join(...args) {
  const child = execa(process.execPath, ['dist/main.js', 'join', ...args], { reject: false });
  onTestFinished(() => void child.kill('SIGKILL'));
  return child;
}

const hasBot = ({ people }) => people[1] && people[1].awaySince === undefined;

test.each(['classic-draw', 'mexican-train'])(
  'a bot plays a match at %s, checks it, and asks for a rematch',
  async (table) => {
    const server = await serve();
    const ana = await server.client().create({ table, target: table === 'mexican-train' ? 2 : 30 });
    const bot = join(`${server.url}#room=${ana.room}`, 'medium', '--name', 'Robo');
    expect((await ana.until(hasBot)).people[1]).toMatchObject({
      name: 'Robo',
      isBot: true,
      seat: 1,
    });
    await deal([ana]);
    const { record, id } = await playOut([ana]);
    expect(record.cut).toMatch(/^\w{16}-\w{16}$/);
    expect(record.players[1]).toEqual({ name: 'Robo' });
    await ana.send({ type: 'rematch' });
    await ana.playUntil(({ match }) => match.id !== id);
    await ana.send({ type: 'leave' });
    expect(await bot).toMatchObject({
      exitCode: 0,
      stdout: expect.stringContaining('everyone has left'),
    });
  },
);

test('a bot joins by a code, plays on after a restart, and leaves when it is stopped', async () => {
  const first = await serve();
  const before = await first.client().create();
  const bot = join(first.url, 'random', '--code', (await codeOf(before)).roomCode);
  await before.until(hasBot);
  await deal([before]);
  await first.stop();
  const ana = await returning(
    before,
    await serve({ store: first.store, port: Number(new URL(first.url).port) }),
  );
  await ana.playUntil(isOver);
  bot.kill('SIGINT');
  await ana.until(({ people }) => people[1].absence === 'left');
  expect((await bot).exitCode).toBe(130);
});

test('a bot that fails hands its seat to the computer, and its request is printed', async () => {
  const server = await serve();
  const ana = await server.client().create();
  const bot = join(`${server.url}#room=${ana.room}`, 'exec:echo nonsense');
  expect((await ana.until(hasBot)).people[1].name).toBe('Bot');
  await deal([ana]);
  expect((await playOut([ana])).record.players[1].changes).toMatchObject([{ bot: 'medium' }]);
  expect(await bot).toMatchObject({
    exitCode: 1,
    stderr: expect.stringMatching(/request: \{.*"legal"/),
  });
});

test("the client's example plays a match", async () => {
  const server = await serve();
  const ana = await server.client().create();
  const example = execa(process.execPath, [
    '../../examples/client.js',
    `${server.url}#room=${ana.room}`,
  ]);
  await ana.until(hasBot);
  await deal([ana]);
  const { hand } = await playOut([ana]);
  expect((await example).stdout).toBe(`The match ended ${hand.scores.join('-')}.`);
});

test('a link or a code that leads nowhere is named as the cause', async () => {
  const { url } = await serve();
  for (const [args, cause] of [
    [['ACF346'], 'is not an address'],
    [[`${url}#room=123`], 'whole link'],
    [[`${url}#room=${'0'.repeat(32)}`], 'no such room'],
    [[url, '--code', 'AAA AAA'], 'no room has that code'],
  ]) {
    expect(await join(...args, 'easy')).toMatchObject({
      exitCode: 2,
      stderr: expect.stringContaining(cause),
    });
  }
});
