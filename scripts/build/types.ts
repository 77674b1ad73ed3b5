import type * as Generator from 'dts-bundle-generator';
import { createRequire } from 'node:module';
import { join } from 'node:path';
import { ROOT } from '../shell';
import { cached, textUnder } from './cache';
import { ENTRIES } from './entries';

/** One run serves every entry, since most of its time goes to compiling what they share. */
function bundleTypes(): string {
  const { generateDtsBundle } = createRequire(__filename)(
    'dts-bundle-generator',
  ) as typeof Generator;
  const bundles = generateDtsBundle(
    ENTRIES.map((entry) => ({
      filePath: join(ROOT, `js/entries/${entry}.ts`),
      output: { noBanner: true, exportReferencedTypes: false },
    })),
    { preferredConfigPath: join(ROOT, 'js/tsconfig.json') },
  );
  return JSON.stringify(Object.fromEntries(ENTRIES.map((entry, i) => [entry, bundles[i]])));
}

/** Each entry's public types, as one declaration file. */
export async function buildTypes(): Promise<Record<string, string>> {
  const json = await cached('types', ENTRIES.join() + textUnder('js'), bundleTypes);
  return JSON.parse(json.toString()) as Record<string, string>;
}
