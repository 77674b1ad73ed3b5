// Sets up and runs one project of jest.config.js, or `all`. Further arguments go to Jest.
import { run, tool } from './shell';

const [suite, ...jestArgs] = process.argv.slice(2);
const includes = (name: string) => suite === name || suite === 'all';
const script = (path: string, ...args: string[]) => run(...tool('tsx/dist/cli.mjs', path, ...args));

script('scripts/setup.ts', suite);
if (includes('main') || includes('demo')) script('scripts/server.ts');
script('scripts/generate/main.ts');
script('scripts/build.ts');
if (includes('main')) script('scripts/test-native.ts');
const selection = suite === 'all' ? [] : ['--selectProjects', suite];
run(...tool('jest/bin/jest.js', ...jestArgs, ...selection));
