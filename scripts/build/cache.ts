import { createHash } from 'node:crypto';
import { existsSync, mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { BUILD, ROOT } from '../shell';

type Content = string | Uint8Array;

export function hash(...parts: Content[]): string {
  const sha = createHash('sha256');
  for (const part of parts) sha.update(part);
  return sha.digest('hex').slice(0, 16);
}

/** The text of every file under a folder of the repository. */
export function textUnder(folder: string): string {
  return readdirSync(join(ROOT, folder), { recursive: true, withFileTypes: true })
    .filter((entry) => entry.isFile())
    .map((entry) => readFileSync(join(entry.parentPath, entry.name), 'utf8'))
    .join('');
}

const recipes = hash(textUnder('scripts/build'), readFileSync(join(ROOT, 'package-lock.json')));

/** Keeps the result of a slow step until its input, the build scripts or the tools change. */
export async function cached(
  step: string,
  input: Content,
  make: () => Content | Promise<Content>,
): Promise<Buffer> {
  const folder = join(BUILD, 'cache', step);
  const file = join(folder, hash(recipes, input));
  if (!existsSync(file)) {
    const result = await make();
    rmSync(folder, { recursive: true, force: true });
    mkdirSync(folder, { recursive: true });
    writeFileSync(file, result);
  }
  return readFileSync(file);
}
