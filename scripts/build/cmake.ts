import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { BUILD, capture } from '../shell';

const TESTS = ['-DPAILI_TESTS=ON'];
const FUZZ = [...TESTS, '-DPAILI_FUZZ=ON', '-DCMAKE_C_COMPILER=clang'];
const SETTINGS = { native: TESTS, fuzz: FUZZ, coverage: [...FUZZ, '-DPAILI_COVERAGE=ON'] };

/** Configures build/<name> the first time, builds targets in it, and returns the folder. */
export function cmakeBuild(name: keyof typeof SETTINGS | 'wasm', targets = ['all']): string {
  const folder = join(BUILD, name);
  if (!existsSync(join(folder, 'build.ninja'))) {
    const common = ['-S', '.', '-B', folder, '-G', 'Ninja'];
    if (name === 'wasm') capture('emcmake', ['cmake', ...common]);
    else capture('cmake', [...common, ...SETTINGS[name]]);
  }
  capture('cmake', ['--build', folder, '--target', ...targets]);
  return folder;
}
