import { InputError, quote, type AnyView, type View } from '@boneyard/engine';
import { filesNamed, loadFile, urlOf, type FileNames } from '../assets.ts';
import { ask, chooseAction, gameIn, type AnyPlayer } from '../choose.ts';
import { GAME_BUILDS, LEVELS, type GameName, type Level } from '../levels.ts';
import archive from './archive.json' with { type: 'json' };
import { openFirstRelease } from './first-release.ts';

export interface Build {
  readonly game: GameName;
  readonly level: Level;
  readonly id: string;
  /** Such as `hard@cd685f54`. */
  readonly name: string;
  readonly isCurrent: boolean;
}

/** An entry that `scripts/freeze.js` wrote. */
interface ArchivedBuild extends Pick<Build, 'game' | 'level' | 'id'> {
  /** The version of the input that its code takes. */
  readonly input: number;
  readonly files: FileNames;
}

type Choose = (view: View) => Promise<string>;

function openPlayer(player: AnyPlayer, build: ArchivedBuild): Choose {
  const files = filesNamed(build.files);
  return (view) => ask(player, files, view);
}

/** How to run a build's code, by its game and the version of its input. */
const OPENERS: Record<GameName, Record<number, (code: never, build: ArchivedBuild) => Choose>> = {
  line: { 1: openFirstRelease, 2: openPlayer },
  train: { 1: openPlayer },
};

const isCurrent = ({ game, level, id }: Pick<Build, 'game' | 'level' | 'id'>): boolean =>
  GAME_BUILDS[game][level] === id;

const EARLIER = (archive.builds as ArchivedBuild[]).filter((build) => !isCurrent(build));

/** Every build that this release can play and audit, oldest first. */
export const ALL_BUILDS: readonly Build[] = [
  ...EARLIER,
  ...(Object.keys(GAME_BUILDS) as GameName[]).flatMap((game) =>
    LEVELS.map((level) => ({ game, level, id: GAME_BUILDS[game][level] })),
  ),
].map(({ game, level, id }) => ({
  game,
  level,
  id,
  name: `${level}@${id}`,
  isCurrent: isCurrent({ game, level, id }),
}));

/** Finds a build by a name such as `hard@cd685f54`, in any letter case. */
export function findBuild(name: string): Build | undefined {
  return ALL_BUILDS.find((build) => build.name === name.trim().toLowerCase());
}

const opened = new Map<ArchivedBuild, Choose>();

/** A load that fails is tried again at the next call. */
async function open(build: ArchivedBuild): Promise<Choose> {
  if (!opened.has(build)) {
    // The page's security policy runs code only from an address, so it is checked, then imported.
    const { href } = urlOf(build.files, 'player.js');
    const code = await loadFile(build.files, 'player.js', () => import(/* @vite-ignore */ href));
    opened.set(build, OPENERS[build.game][build.input]!(code.default as never, build));
  }
  return opened.get(build)!;
}

/**
 * The action that a named build takes. Throws `InputError` for an unknown build, or a table that it
 * never had, and `BuildUnavailable` when its files cannot be loaded.
 */
export async function chooseActionAs(name: string, view: AnyView): Promise<string> {
  const build = findBuild(name);
  if (!build) {
    const names = ALL_BUILDS.map((each) => each.name).join(', ');
    throw new InputError(`${quote(name)} is not a build: choose ${names}`);
  }
  if (build.game !== gameIn(view))
    throw new InputError(`${build.name} does not play ${view.table}`);
  if (build.isCurrent) return chooseAction(build.level, view);
  const choose = await open(EARLIER.find(({ id }) => id === build.id)!);
  return choose(view as View);
}
