/** Reads the JSON files that the commands take. */
import { closeSync, fstatSync, openSync, readSync } from 'node:fs';
import { PailiError } from 'paili';
import { CommandError } from './command';
import { repeatedKey, syntaxFault } from './json_faults';

const STANDARD_INPUT = 0;
const MIB = 1024 * 1024;

export interface FileKind {
  name: string;
  maxMiB: number;
  /** The error for a file that is too large, or is no JSON. */
  code: PailiError['code'];
}

/** Null if there are more than `most`. A pipe has no size to ask for, and may never end. */
function readAtMost(file: number, most: number): Buffer | null {
  if (fstatSync(file).size > most) return null;
  const chunk = Buffer.alloc(MIB);
  const chunks: Buffer[] = [];
  for (let total = 0, count; (count = readSync(file, chunk));) {
    if ((total += count) > most) return null;
    chunks.push(Buffer.from(chunk.subarray(0, count)));
  }
  return Buffer.concat(chunks);
}

function readBytes(path: string, most: number): Buffer | null {
  let file = STANDARD_INPUT;
  try {
    if (path !== '-') file = openSync(path, 'r');
    return readAtMost(file, most);
  } catch (error) {
    throw new CommandError('BAD_FILE', `cannot read ${path}: ${(error as Error).message}`);
  } finally {
    if (file !== STANDARD_INPUT) closeSync(file);
  }
}

export function readJson(path: string, { name, maxMiB, code }: FileKind): unknown {
  const bytes = readBytes(path, maxMiB * MIB);
  if (!bytes) throw new PailiError(code, `${path} is too large: ${name} may have ${maxMiB} MiB`);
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
