/** Takes an option file wherever a preset is taken. */
import { PailiError } from 'paili';
import { objectFrom } from './command';
import { readJson, type FileKind } from './files';
import { presetFrom } from './names';

interface Game<Rules> {
  rules(preset?: never, options?: object): Rules;
}

const OPTION_FILE: FileKind = { name: 'an option file', maxMiB: 1, code: 'BAD_OPTION' };

/** No preset's name has a dot or a slash. */
export const isPath = (name: string): boolean => name === '-' || /[./\\]/.test(name);

/** The preset called `name`, or that file's changes to the default preset, with `options` on top. */
export function rulesFrom<Rules extends { with(options: object): Rules }>(
  gameName: string,
  game: Game<Rules>,
  name: string | undefined,
  options: object,
  defaults: object = {},
): Rules {
  if (name === undefined || !isPath(name)) {
    const preset = name && presetFrom(gameName, name);
    return game.rules(preset as never, { ...defaults, ...options });
  }
  const file = objectFrom(readJson(name, OPTION_FILE), name);
  let rules: Rules;
  try {
    rules = game.rules(undefined, { ...defaults, ...file });
  } catch (error) {
    const { code, message } = error as PailiError;
    throw new PailiError(code, `${name}: ${message}`);
  }
  return rules.with(options);
}
