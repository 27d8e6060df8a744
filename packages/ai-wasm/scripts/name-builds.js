// Part of every build: names today's levels, and gathers in builds/ what only earlier ones need.

import { copyFileSync, mkdirSync, rmSync, writeFileSync } from 'node:fs';
import { ARCHIVE_LIST, currentBuilds, formatJson, inPackage, readJson } from './names.js';

const builds = await currentBuilds();
const ids = {};
for (const { game, level, id } of builds) (ids[game] ??= {})[level] = id;
const { 'player.js': _, ...files } = Object.assign({}, ...builds.map((build) => build.files));
writeFileSync(inPackage('src/builds/current.json'), formatJson({ ids, files }));

rmSync(inPackage('builds'), { recursive: true, force: true });
mkdirSync(inPackage('builds'));
for (const build of readJson(ARCHIVE_LIST).builds.filter(
  ({ game, level, id }) => ids[game][level] !== id,
)) {
  for (const [path, name] of Object.entries(build.files)) {
    if (files[path] !== name) copyFileSync(inPackage('archive', name), inPackage('builds', name));
  }
}
