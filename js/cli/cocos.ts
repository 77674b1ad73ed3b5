import { copyFileSync, existsSync, mkdirSync } from 'node:fs';
import { dirname, join, resolve } from 'node:path';
import { CommandError, type Answer, type Command } from './command';

/** Creator copies a platform's template folder to the root of its build. */
function templatesOf(project: string): string[] {
  const has = (name: string) => existsSync(join(project, name));
  if (has('assets') && has('project.json')) return ['wechatgame', 'bytedance'];
  if (has('assets') && has('package.json')) return ['wechatgame', 'bytedance-mini-game'];
  throw new CommandError(
    'BAD_FILE',
    `${project} is not a Cocos Creator project: it needs assets/, and package.json or project.json`,
  );
}

/** The project's own copy of paili comes first, since the binary must match its glue. */
function binaryFor(project: string): string {
  const installed = join(project, 'node_modules/paili/paili.wasm');
  return existsSync(installed) ? installed : join(__dirname, '../paili.wasm');
}

function copy(from: string, to: string): void {
  try {
    mkdirSync(dirname(to), { recursive: true });
    copyFileSync(from, to);
  } catch (error) {
    throw new CommandError('BAD_FILE', `cannot write ${to}: ${(error as Error).message}`);
  }
}

function run(path: string): Answer {
  const project = resolve(path);
  const files = templatesOf(project).map((platform) =>
    join(project, 'build-templates', platform, 'paili/paili.wasm'),
  );
  for (const file of files) copy(binaryFor(project), file);
  const lines = [...files.map((file) => `Wrote ${file}`), 'Run this again when you upgrade paili.'];
  return { data: { files }, lines };
}

export const cocos: Command = { argument: 'the folder of a project', flags: [], run };
