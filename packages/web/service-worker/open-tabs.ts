// A tab in mid-match stays on its release, and may yet ask for a net or a panel that the host no
// longer has. Those files are kept until every tab that was open at the update has gone.

declare const self: ServiceWorkerGlobalScope;

/** The rest of such a cache's name is the ids of its tabs. */
const PREFIX = `boneyard-earlier ${self.registration.scope} `;

async function openTabs(): Promise<string[]> {
  const tabs = await self.clients.matchAll({ includeUncontrolled: true });
  return tabs.filter(({ url }) => url.startsWith(self.registration.scope)).map(({ id }) => id);
}

export async function keepForOpenTabs(
  precacheName: string,
  isOutdated: (request: Request) => boolean,
): Promise<void> {
  const precache = await caches.open(precacheName);
  const outdated = (await precache.keys()).filter(isOutdated);
  const tabs = await openTabs();
  if (outdated.length === 0 || tabs.length === 0) return;
  const kept = await caches.open(PREFIX + tabs.join(' '));
  for (const request of outdated) await kept.put(request, (await precache.match(request))!);
}

export async function dropUnusedReleases(): Promise<void> {
  const names = (await caches.keys()).filter((name) => name.startsWith(PREFIX));
  if (names.length === 0) return;
  const tabs = await openTabs();
  const unused = names.filter((name) => !tabs.some((id) => name.includes(id)));
  await Promise.all(unused.map((name) => caches.delete(name)));
}
