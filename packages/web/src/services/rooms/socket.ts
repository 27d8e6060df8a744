// The server of rooms: the page's own host, unless the build names another.

import * as client from '@boneyard/client';
import type { RequestName, RequestOf, Results } from '@boneyard/dealer/room';
import { hostSetting } from './index.ts';

const ANSWER_MS = 10_000;
const ELSEWHERE: string | undefined = import.meta.env.VITE_ROOMS_SERVER;

export function serverAddress(): string {
  return ELSEWHERE ? ELSEWHERE.replace(/\/?$/, '/') : location.href;
}

/** Known without asking, so that a static host is sent nothing. */
export function offersOpenTables(): boolean {
  return Boolean(ELSEWHERE) || hostSetting('open-tables') === 'on';
}

/** A browser does not say why a WebSocket failed. The health check tells a host of plain files. */
async function isStaticHost(): Promise<boolean> {
  if (ELSEWHERE) return false;
  try {
    const response = await fetch('health', { signal: AbortSignal.timeout(ANSWER_MS) });
    return response.status < 500 && !(await response.text()).includes('"rooms":');
  } catch {
    return false;
  }
}

/** One request, on a connection of its own. */
export async function askOnce<Name extends RequestName>(
  name: Name,
  request: RequestOf<Name>,
): Promise<client.Reply<Results[Name]>> {
  const reply = await client.askOnce(serverAddress(), name, request);
  const hasNoServer = reply.refusal?.code === 'unreachable' && (await isStaticHost());
  return hasNoServer ? { refusal: { code: 'noServer' } } : reply;
}
