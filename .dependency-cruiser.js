// The arrows of docs/architecture.md. Type imports count.

/** What each package may import. */
const PACKAGES = {
  engine: [],
  'ai-wasm': ['engine'],
  dealer: ['engine'],
  client: ['dealer', 'ai-wasm', 'engine'],
  server: ['dealer', 'ai-wasm', 'engine'],
  'verify-cli': ['ai-wasm', 'engine'],
  arena: ['client', 'dealer', 'ai-wasm', 'engine'],
  web: ['client', 'dealer', 'ai-wasm', 'engine'],
};

/** The page's layers. Each imports only from those after it. */
const LAYERS = ['app', 'screens', 'features', 'match', 'services', 'board', 'ui', 'i18n'];
const WEB = 'packages/web/src';

const rule = (name, from, to) => ({ name, severity: 'error', from, to });

export default {
  forbidden: [
    ...Object.entries(PACKAGES).map(([name, allowed]) =>
      rule(
        `package-${name}`,
        { path: `^packages/${name}/src/` },
        { path: '^packages/', pathNot: `^packages/(${[name, ...allowed].join('|')})/` },
      ),
    ),
    rule(
      'packages-by-name',
      { path: '^packages/([^/]+)/src/' },
      { path: '^packages/[^/]+/src/', pathNot: '^packages/$1/' },
    ),
    ...LAYERS.map((layer, index) =>
      rule(
        `layer-${layer}`,
        { path: `^${WEB}/${layer}/` },
        { path: `^${WEB}/`, pathNot: `^${WEB}/(${LAYERS.slice(index).join('|')})/` },
      ),
    ),
    rule(
      'no-siblings',
      { path: `^${WEB}/(features|screens)/([^/]+)/` },
      { path: `^${WEB}/$1/`, pathNot: `^${WEB}/$1/$2/` },
    ),
    rule(
      'pure',
      { path: '^packages/(engine|dealer)/src/', pathNot: '/node\\.ts$' },
      { dependencyTypes: ['core'] },
    ),
    rule('no-cycles', {}, { circular: true }),
    // An import of ours that cannot be followed would slip past every rule above.
    rule('resolved', {}, { couldNotResolve: true, path: '^(\\.|@boneyard/)', pathNot: '\\?' }),
  ],
  options: {
    // This needs TypeScript 6's API, installed as `typescript`. With 7 alone, nothing is read.
    parser: 'tsc',
    doNotFollow: { path: 'node_modules|/dist/' },
    enhancedResolveOptions: { exportsFields: ['exports'], conditionNames: ['import', 'default'] },
  },
};
