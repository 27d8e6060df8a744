import { expect, onTestFinished, test } from 'vitest';
import { verifyRecord } from '@boneyard/ai-wasm';
import { parseRecord } from '@boneyard/engine';
import { driveFirefox, driveWebKit, playHand } from '../support/engines.js';
import { lacks } from '../support/needs.js';
import { host, WEB } from '../support/site.js';

test.for([
  ['Firefox', driveFirefox, ['firefox-esr']],
  ['WebKit', driveWebKit, ['WebKitWebDriver', 'xvfb-run']],
])(
  'a hand against Hard in %s gives a record that Node audits',
  async ([, drive, programs], { skip }) => {
    skip(lacks(...programs));
    const { url, stop } = await host(WEB);
    onTestFinished(stop);
    const driver = await drive();
    onTestFinished(driver.quit);
    const record = parseRecord(
      await playHand(driver, `${url}?table=classic-draw&level=hard&lang=en`),
    );
    expect(record.players[1].bot).toBe('hard');
    expect(await verifyRecord(record)).toMatchObject({ ok: true, audited: true });
  },
);
