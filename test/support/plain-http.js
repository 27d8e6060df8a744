import { join } from 'node:path';
import { WEB } from './site.js';

const url = 'http://boneyard.test/';

/** Options for a visit that is no secure context, as on a home network. The files come from disk. */
export const PLAIN_HTTP = {
  url,
  prepare: (context) =>
    context.route(`${url}**`, (route) => {
      const { pathname } = new URL(route.request().url());
      return route.fulfill({ path: join(WEB, pathname === '/' ? 'index.html' : pathname) });
    }),
};
