import type { Level } from '../players/level.ts';
import releases from './releases.json' with { type: 'json' };

/** The builds of one release, as `scripts/freeze.js` lists them. Its levels share their files. */
export interface Release {
  readonly ids: Readonly<Partial<Record<Level, string>>>;
  /** The name in `builds/` of each file, by the path that the build's code asks for. */
  readonly files: Readonly<Partial<Record<string, string>>>;
}

export const RELEASES: readonly Release[] = releases;
export const FIRST_RELEASE = RELEASES[0]!;
export const CURRENT_RELEASE = RELEASES.at(-1)!;
