// The game's files, and the health check.

import { createHash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { readFile } from 'node:fs/promises';
import { STATUS_CODES } from 'node:http';
import type { IncomingMessage, RequestListener, ServerResponse } from 'node:http';
import { join } from 'node:path';
import serveStatic from 'serve-static';
import { withClub, withClubRevision } from './club.ts';
import type { Options } from './options.ts';
import { hostOf } from './proxy.ts';

const NO_SNIFFING = { 'X-Content-Type-Options': 'nosniff' };

/** From the content, since some packages give every release's files the same time. */
function etagOf(content: string | Buffer): string {
  return `"${createHash('sha256').update(content).digest('base64url')}"`;
}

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

/** Most chat programs show a link's picture only if the page gives its whole address. */
function withPictureAddress(page: string, request: IncomingMessage, options: Options): string {
  const host = hostOf(request, options);
  if (!/^[\w.:[\]-]+$/.test(host)) return page;
  const isSecure = options.trustProxy && request.headers['x-forwarded-proto'] !== 'http';
  return page.replace('"preview.jpg"', `"${isSecure ? 'https' : 'http'}://${host}/preview.jpg"`);
}

function send(
  text: string,
  type: string,
  { headers }: IncomingMessage,
  response: ServerResponse,
): void {
  const etag = etagOf(text);
  response
    .writeHead(headers['if-none-match']?.includes(etag) ? 304 : 200, {
      ...NO_SNIFFING,
      'Content-Type': `${type}; charset=utf-8`,
      'Cache-Control': 'no-cache',
      ETag: etag,
    })
    .end(text);
}

export function serveSite(
  folder: string,
  options: Options,
  hasRooms: () => boolean,
): RequestListener {
  const namedByContent = join(folder, 'assets', '/');
  const files = serveStatic(folder, {
    extensions: ['html'],
    redirect: false,
    etag: false,
    lastModified: false,
    setHeaders(response, path) {
      const caching = path.startsWith(namedByContent)
        ? { 'Cache-Control': 'max-age=31536000, immutable' }
        : { 'Cache-Control': 'no-cache', ETag: etagOf(readFileSync(path)) };
      response.setHeaders(new Map(Object.entries({ ...NO_SNIFFING, ...caching })));
    },
  });
  return (request, response) => {
    const path = request.url?.split('?')[0];
    if (path === '/health') return reportHealth(response, hasRooms());
    const sendEdited = (file: string, type: string, edit: (text: string) => string): void =>
      void readFile(join(folder, file), 'utf8').then(
        (text) => send(edit(text), type, request, response),
        () => fail(response, 404),
      );
    if (request.method === 'GET' && (path === '/' || path === '/index.html')) {
      return sendEdited('index.html', 'text/html', (page) =>
        withClub(withPictureAddress(page, request, options), options),
      );
    }
    if (request.method === 'GET' && path === '/sw.js') {
      return sendEdited('sw.js', 'text/javascript', (script) => withClubRevision(script, options));
    }
    try {
      files(request, response, (error) => fail(response, error?.status ?? 404, error?.headers));
    } catch {
      // Node's URL parser throws on some targets that its HTTP parser lets through.
      fail(response, 400);
    }
  };
}
