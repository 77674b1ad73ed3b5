import { spawnSync } from 'node:child_process';
import { dirname, join } from 'node:path';

export const ROOT = dirname(__dirname);
export const BUILD = join(ROOT, 'build');

/** Runs a program in the repository's root and says whether it succeeded. */
export function succeeds(program: string, args: string[]): boolean {
  const { status, error } = spawnSync(program, args, { cwd: ROOT, stdio: 'inherit' });
  if (error) console.error(`Cannot run ${program}: ${error.message}`);
  return status === 0;
}

export function run(program: string, args: string[]): void {
  if (!succeeds(program, args)) process.exit(1);
}

/** Runs a program and returns what it printed, which is shown only if it fails. */
export function capture(program: string, args: string[]): string {
  const result = spawnSync(program, args, { cwd: ROOT, encoding: 'utf8', maxBuffer: 1 << 28 });
  if (result.status === 0) return result.stdout;
  console.error(result.error?.message ?? result.stdout + result.stderr);
  process.exit(1);
}

/** The arguments that make Node run a script from a dev dependency, on any system. */
export function tool(path: string, ...args: string[]): [string, string[]] {
  return [process.execPath, [join(ROOT, 'node_modules', path), ...args]];
}
