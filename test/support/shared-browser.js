// One Chromium for all the test files of a run.

import { chromium } from 'playwright-core';
import { launchOptions } from './site.js';

export default async function setUp({ provide }) {
  const server = await chromium.launchServer({ ...launchOptions(), host: '127.0.0.1' });
  provide('chromium', server.wsEndpoint());
  return () => server.close();
}
