/** What the subcommands share: their shape, their flags and their errors. */
import { PailiError } from 'paili';

export const FLAGS = {
  help: { type: 'boolean', short: 'h' },
  version: { type: 'boolean', short: 'v' },
  json: { type: 'boolean' },
  rules: { type: 'string' },
  options: { type: 'string' },
  wilds: { type: 'string' },
  style: { type: 'string' },
  meld: { type: 'string', multiple: true },
  concealed: { type: 'string', multiple: true },
  seen: { type: 'string' },
  void: { type: 'string' },
  flowers: { type: 'string' },
  'seat-wind': { type: 'string' },
  'round-wind': { type: 'string' },
  streak: { type: 'string' },
  win: { type: 'string' },
  hands: { type: 'string' },
  seed: { type: 'string' },
  bots: { type: 'string' },
  dealer: { type: 'boolean' },
  'after-kong': { type: 'boolean' },
  'after-flower': { type: 'boolean' },
  'robbed-kong': { type: 'boolean' },
  'last-tile': { type: 'boolean' },
  'last-of-kind': { type: 'boolean' },
  'first-turn': { type: 'boolean' },
  'first-discard': { type: 'boolean' },
  'before-first-draw': { type: 'boolean' },
  declared: { type: 'boolean' },
  'ready-at-start': { type: 'boolean' },
  'ready-early': { type: 'boolean' },
  'self-draw': { type: 'boolean' },
  last: { type: 'string' },
  level: { type: 'string' },
  out: { type: 'string' },
  entry: { type: 'string', multiple: true },
  fallback: { type: 'boolean' },
} as const;

export type Flags = {
  [Name in keyof typeof FLAGS]?: (typeof FLAGS)[Name] extends { multiple: true }
    ? string[]
    : (typeof FLAGS)[Name]['type'] extends 'string'
      ? string
      : boolean;
};

/** One answer in both forms: `data` for --json, and `lines` for people. */
export interface Answer {
  data: object;
  lines: string[];
}

export interface Command {
  /** What the argument is, for the message when it is missing. */
  argument: string;
  flags: (keyof Flags)[];
  run(argument: string, flags: Flags): Answer | Promise<Answer>;
}

/** `USAGE` is a malformed command line, and `BAD_FILE` a path that cannot be used. */
export class CommandError extends Error {
  constructor(
    readonly code: 'USAGE' | 'BAD_FILE',
    message: string,
  ) {
    super(message);
  }
}

/** `source` is the flag or file that gave the value. */
export function objectFrom(value: unknown, source: string): object {
  if (typeof value === 'object' && value && !Array.isArray(value)) return value;
  // What lies within a list may be nested too deep to write out.
  const shallow = (key: string, part: unknown) => (key && Object(part) === part ? '…' : part);
  const text = JSON.stringify(value, shallow).slice(0, 40);
  throw new PailiError('BAD_OPTION', `${source} must be a JSON object, not ${text}`);
}

export function parseObject(flag: string, json = '{}'): object {
  let value: unknown;
  try {
    value = JSON.parse(json);
  } catch (error) {
    throw new PailiError('BAD_OPTION', `--${flag} is not JSON: ${(error as Error).message}`);
  }
  return objectFrom(value, `--${flag}`);
}

export function integerFrom(flag: string, text: string): number {
  const digits = text.normalize('NFKC').trim();
  if (/^\d{1,9}$/.test(digits)) return Number(digits);
  throw new PailiError(
    'BAD_OPTION',
    `--${flag} must be a whole number of up to 9 digits, not "${text}"`,
  );
}

/** The rule options that --options and --wilds give. */
export function optionsFrom(flags: Flags, parseWilds: (text: string) => number[]): object {
  const options = parseObject('options', flags.options);
  return flags.wilds === undefined ? options : { ...options, wilds: parseWilds(flags.wilds) };
}

/** A labelled line, or several under one label; nothing if there is nothing to say. */
export function labelled(label: string, ...texts: string[]): string[] {
  return texts.map((text, i) => (i === 0 ? label : '').padEnd(10) + text);
}
