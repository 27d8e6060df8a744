// A room's deal comes from the server's secret and each player's part of the cut. With all of them
// fixed, every run looks at the same tiles.

import { onTestFinished, vi } from 'vitest';
import { startSite } from '../support/fixture.js';

/** Runs in the page and in the server, so it uses nothing from outside itself. */
function fixRandomBytes() {
  crypto.getRandomValues = (bytes) => bytes.fill(7);
}

export function startSiteWithFixedSeals() {
  const preload = encodeURIComponent(`(${fixRandomBytes})()`);
  vi.stubEnv('NODE_OPTIONS', `--import=data:text/javascript,${preload}`);
  return startSite().finally(() => vi.unstubAllEnvs());
}

/** Call it once everyone has joined, since the secrets that tell them apart are random too. */
export async function fixCut(page) {
  const scripted = vi.spyOn(crypto, 'getRandomValues').mockImplementation((bytes) => bytes.fill(7));
  onTestFinished(() => scripted.mockRestore());
  await page.evaluate(fixRandomBytes);
}
