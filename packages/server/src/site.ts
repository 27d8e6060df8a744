// The game's files, and the health check.

import { STATUS_CODES, type RequestListener, type ServerResponse } from 'node:http';
import { join } from 'node:path';
import serveStatic from 'serve-static';

function fail(response: ServerResponse, status: number, headers?: Record<string, string>): void {
  if (response.headersSent) return void response.destroy();
  // The file's own headers, such as its length and its year in the cache, may be set by now.
  for (const name of response.getHeaderNames()) response.removeHeader(name);
  response
    .writeHead(status, { ...headers, 'Content-Type': 'text/plain' })
    .end(STATUS_CODES[status]);
}

function reportHealth(response: ServerResponse, rooms: boolean): void {
  response
    .writeHead(rooms ? 200 : 503, {
      'Content-Type': 'application/json',
      'Cache-Control': 'no-store',
    })
    .end(JSON.stringify({ rooms }));
}

export function serveSite(folder: string, hasRooms: () => boolean): RequestListener {
  const namedByContent = join(folder, 'assets', '/');
  const files = serveStatic(folder, {
    extensions: ['html'],
    redirect: false,
    setHeaders(response, path) {
      const isFixed = path.startsWith(namedByContent);
      response.setHeader('Cache-Control', isFixed ? 'max-age=31536000, immutable' : 'no-cache');
      response.setHeader('X-Content-Type-Options', 'nosniff');
    },
  });
  return (request, response) => {
    if (request.url?.split('?')[0] === '/health') return reportHealth(response, hasRooms());
    try {
      files(request, response, (error) => fail(response, error?.status ?? 404, error?.headers));
    } catch {
      // Node's URL parser throws on some targets that its HTTP parser lets through.
      fail(response, 400);
    }
  };
}
