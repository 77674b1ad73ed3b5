import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { BUILD, capture } from '../shell';

/** Configures build/<name> the first time, builds one target in it, and returns the folder. */
export function cmakeBuild(name: 'native' | 'wasm', target = 'all'): string {
  const folder = join(BUILD, name);
  if (!existsSync(join(folder, 'build.ninja'))) {
    const common = ['-S', '.', '-B', folder, '-G', 'Ninja'];
    if (name === 'wasm') capture('emcmake', ['cmake', ...common]);
    else capture('cmake', [...common, '-DPAILI_TESTS=ON']);
  }
  capture('cmake', ['--build', folder, '--target', target]);
  return folder;
}
