/** Names the slips that people make in JSON by hand, which `JSON.parse` words badly or lets through. */

const STRING = /"[^"\\\n]*(?:\\.[^"\\\n]*)*"?/g;

const SLIPS: [RegExp, string][] = [
  [/\/[/*]|#/, 'a comment, which JSON does not allow'],
  [/[\u00a0\u3000]/, 'a full-width or non-breaking space'],
  [/[，：“”‘’｛｝［］【】、]/, 'Chinese punctuation outside quotes'],
  [/'/, 'single quotes, where JSON needs double ones'],
  [/,\s*[}\]]/, 'a comma with nothing after it'],
];

const lineAt = (text: string, index: number): number => text.slice(0, index).split('\n').length;

/** Why `text` is no JSON, with the line where that can be told. */
export function syntaxFault(text: string, { message }: SyntaxError): string {
  const bare = text.replace(STRING, (string) => '_'.repeat(string.length));
  for (const [pattern, slip] of SLIPS) {
    const index = bare.search(pattern);
    if (index >= 0) return `line ${lineAt(text, index)} has ${slip}`;
  }
  return message.replace(
    / at position (\d+).*/s,
    (_, index: string) => ` on line ${lineAt(text, Number(index))}`,
  );
}

/** In valid JSON, a key that one object has twice, of which `JSON.parse` keeps only the last. */
export function repeatedKey(text: string): string | undefined {
  const open: Set<string>[] = [];
  const tokens = new RegExp(`(${STRING.source})(\\s*:)?|[{}]`, 'g');
  for (const { 0: token, 1: key, 2: colon, index } of text.matchAll(tokens)) {
    if (token === '{') open.push(new Set());
    if (token === '}') open.pop();
    if (!colon) continue;
    const keys = open[open.length - 1];
    if (keys.has(key)) return `line ${lineAt(text, index)} gives ${key} a second time`;
    keys.add(key);
  }
  return undefined;
}
