/** Jest's sandbox makes each use of a global many times slower. These are passed in as locals. */
const HOT_GLOBALS = [
  ...['Array', 'Boolean', 'Infinity', 'JSON', 'Map', 'Math', 'Number', 'Object', 'Set', 'String'],
  ...['ArrayBuffer', 'DataView', 'Int8Array', 'Int32Array', 'Uint8Array', 'isFinite'],
];

const project = (displayName, settings) => ({
  displayName,
  roots: [`<rootDir>/tests/${displayName}`],
  testMatch: ['**/*.test.js'],
  transform: {},
  sandboxInjectedGlobals: HOT_GLOBALS,
  // Tests see the package as it is shipped.
  moduleNameMapper: {
    '^paili$': '<rootDir>/build/package',
    '^paili/(.*)$': '<rootDir>/build/package/$1',
  },
  ...settings,
});

/** The folders of tests/ that are slow or need more programs. Each has `npm run test:<name>`. */
const APART = {
  c: {},
  demo: {
    globalSetup: '<rootDir>/tests/demo/start_preview.js',
    globalTeardown: '<rootDir>/tests/demo/stop_preview.js',
  },
  platforms: {},
};

module.exports = {
  maxWorkers: '100%',
  testTimeout: 60_000,
  projects: [
    project('main', {
      roots: ['<rootDir>/tests'],
      testPathIgnorePatterns: Object.keys(APART).map((name) => `<rootDir>/tests/${name}/`),
    }),
    ...Object.entries(APART).map(([name, settings]) => project(name, settings)),
  ],
};
