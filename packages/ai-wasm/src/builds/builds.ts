import { InputError, isFirstRelease, quote, tableOf, type View } from '@boneyard/engine';
import { BuildUnavailable } from '../assets.ts';
import { chooseAction } from '../players/choose.ts';
import { LEVELS, type Level } from '../players/level.ts';
import { loadFrozen } from './frozen.ts';
import { CURRENT_RELEASE, FIRST_RELEASE, RELEASES, type Release } from './releases.ts';

export interface Build {
  readonly level: Level;
  readonly id: string;
  /** Such as `hard@cd685f54`. */
  readonly name: string;
  readonly isCurrent: boolean;
}

function buildsOf(release: Release): Build[] {
  return LEVELS.flatMap((level) => {
    const id = release.ids[level];
    return id ? { level, id, name: `${level}@${id}`, isCurrent: release === CURRENT_RELEASE } : [];
  });
}

const RELEASE_OF = new Map(
  RELEASES.flatMap((release) => buildsOf(release).map(({ name }) => [name, release])),
);

/** Every build that this release can play and audit, oldest first. */
export function listBuilds(): Build[] {
  return [...new Set(RELEASE_OF.values())].flatMap(buildsOf);
}

/** Finds a build by a name such as `hard@cd685f54`, in any letter case. */
export function findBuild(name: string): Build | undefined {
  const wanted = name.trim().toLowerCase();
  const release = RELEASE_OF.get(wanted);
  return release && buildsOf(release).find((build) => build.name === wanted);
}

/**
 * The action that a named build takes. Throws `InputError` for an unknown build, or a table that it
 * never had, and `BuildUnavailable` when its files cannot be loaded.
 */
export async function chooseActionAs(name: string, view: View): Promise<string> {
  const build = findBuild(name);
  if (!build) {
    throw new InputError(
      `${quote(name)} is not a build: choose ${[...RELEASE_OF.keys()].join(', ')}`,
    );
  }
  if (build.isCurrent) return chooseAction(build.level, view);
  const release = RELEASE_OF.get(build.name)!;
  // Release 1.0.0 does not read a view's rules, and would play as if there were no house rules.
  if (release === FIRST_RELEASE && !isFirstRelease(tableOf(view))) {
    throw new InputError(`${build.name} plays only the first 13 tables, with no house rules`);
  }
  const choose = await loadFrozen(release);
  return choose(build.level, view).catch((error: Error) => {
    // The build has its own copies of these classes, and may wrap our error in its own.
    if (error.cause instanceof BuildUnavailable) throw error.cause;
    throw error.name === 'InputError' ? new InputError(`${build.name}: ${error.message}`) : error;
  });
}
