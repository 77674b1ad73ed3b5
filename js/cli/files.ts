/** Reads the JSON files that the commands take. */
import { readFileSync } from 'node:fs';
import { PailiError } from 'paili';
import { CommandError } from './command';
import { repeatedKey, syntaxFault } from './json_faults';

const STANDARD_INPUT = 0;

function readBytes(path: string): Buffer {
  try {
    return readFileSync(path === '-' ? STANDARD_INPUT : path);
  } catch (error) {
    throw new CommandError('BAD_FILE', `cannot read ${path}: ${(error as Error).message}`);
  }
}

/** `code` is the error for a file that is no JSON. */
export function readJson(path: string, code: PailiError['code']): unknown {
  const bytes = readBytes(path);
  // Windows tools save text with a byte order mark, and PowerShell saves it as UTF-16.
  const encoding = { fffe: 'utf-16le', feff: 'utf-16be' }[bytes.toString('hex', 0, 2)];
  let text = '';
  let value: unknown;
  try {
    text = new TextDecoder(encoding, { fatal: true }).decode(bytes);
    value = JSON.parse(text);
  } catch (error) {
    const cause = error instanceof SyntaxError ? syntaxFault(text, error) : 'it is not UTF-8 text';
    throw new PailiError(code, `${path} is not JSON: ${cause}`);
  }
  const repeat = repeatedKey(text);
  if (repeat) throw new PailiError(code, `${path}: ${repeat}`);
  return value;
}
