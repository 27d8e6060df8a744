import { copyFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { deal, playOut } from './support/client.js';
import { scratch, serve } from './support/fixture.js';
import { freePort } from './support/process.js';

async function filesServedWith(options) {
  const site = scratch();
  copyFileSync(new URL('../../web/index.html', import.meta.url), join(site, 'index.html'));
  writeFileSync(join(site, 'sw.js'), '[{"revision":"1234","url":"index.html"}]');
  const { url } = await serve({ site, ...options });
  return Promise.all(
    ['', 'index.html', 'sw.js'].map(async (path) => (await fetch(url + path)).text()),
  );
}

test("a club's name stays text in the page and its preview, and reaches offline copies", async () => {
  const [page, offline, worker] = await filesServedWith({ name: '"><b>Ana $& Co', table: 'cuban' });
  const name = '&quot;&gt;&lt;b&gt;Ana $&amp; Co';
  expect(page).toContain(`<meta name="boneyard-club" content="${name}">`);
  expect(page).toContain(`"og:title" content="${name} · Come and play dominoes"`);
  expect(page).toContain('<meta name="boneyard-table" content="cuban">');
  expect(page).not.toContain('<b>');
  expect(offline).toContain(name);
  expect((await filesServedWith({}))[2]).not.toBe(worker);
});

test('metrics are on their own port, and count what happened', async () => {
  const metricsPort = await freePort();
  const server = await serve({ metricsPort });
  const ana = await server.client().create({ target: 1 });
  await ana.send({ type: 'rematch' });
  await deal([ana]);
  await playOut([ana]);
  const lines = (await (await fetch(`http://127.0.0.1:${metricsPort}/metrics`)).text()).split('\n');
  expect(lines).toEqual(
    expect.arrayContaining([
      'boneyard_rooms 1',
      'boneyard_connections 1',
      'boneyard_commands_total{type="start"} 1',
      'boneyard_refusals_total{code="notNow"} 1',
      expect.stringMatching(/^boneyard_store_seconds_count [1-9]/),
    ]),
  );
  expect(lines).toContain('# TYPE boneyard_computer_seconds histogram');
  expect((await fetch(`${server.url}metrics`)).status).toBe(404);
});
