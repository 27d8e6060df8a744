// The offline copy has English to fall back on, and each other language once it has been shown.

declare const self: ServiceWorkerGlobalScope;

const CACHE = `boneyard-languages ${self.registration.scope}`;

const languageOf = (url: string): string | undefined =>
  /language\.([\w-]+)\.[\w-]+\.js$/.exec(url)?.[1];

export const isOptional = (url: string): boolean => (languageOf(url) ?? 'en') !== 'en';

/** Keeps those of a release's `files` that hold the wanted languages. */
export async function keepLanguages(files: string[], wanted: unknown[]): Promise<void> {
  const cache = await caches.open(CACHE);
  for (const file of files.filter((each) => wanted.includes(languageOf(each)))) {
    if (!(await cache.match(file, { ignoreVary: true }))) await cache.add(file);
  }
}

/** A new release takes over the languages of the last. */
export async function renewLanguages(files: string[]): Promise<void> {
  const kept = await (await caches.open(CACHE)).keys();
  await keepLanguages(
    files,
    kept.map(({ url }) => languageOf(url)),
  );
}

export async function dropOldLanguages(files: string[]): Promise<void> {
  const cache = await caches.open(CACHE);
  for (const request of await cache.keys()) {
    if (!files.some((file) => request.url.endsWith(file))) await cache.delete(request);
  }
}
