import type { Plugin } from 'vite';

function socketOrigin(server: string): string {
  if (!/^https?:\/\//.test(server) || !URL.canParse(server)) {
    throw new Error(
      `VITE_ROOMS_SERVER is "${server}": give an address like https://rooms.example.org`,
    );
  }
  return new URL(server).origin.replace('http', 'ws');
}

/** `'self'` admits a WebSocket to the page's own host. */
export function policyFor(roomsServer?: string): string {
  return [
    "default-src 'self'",
    "script-src 'self' 'wasm-unsafe-eval'",
    ...(roomsServer ? [`connect-src 'self' ${socketOrigin(roomsServer)}`] : []),
    "object-src 'none'",
    "base-uri 'none'",
    "form-action 'none'",
  ].join('; ');
}

/** In the page itself, so that it holds on any host. The dev server needs inline scripts. */
export function securityPolicy(): Plugin {
  let policy: string;
  return {
    name: 'security-policy',
    apply: 'build',
    configResolved({ env }) {
      policy = policyFor(env.VITE_ROOMS_SERVER);
    },
    transformIndexHtml: (html) =>
      html.replace(
        '<title>',
        `<meta http-equiv="Content-Security-Policy" content="${policy}" />\n    <title>`,
      ),
  };
}
