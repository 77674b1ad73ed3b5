// Finds the code examples in Markdown, and turns their `// => value` comments into assertions.
const ts = require('typescript');

const PRELUDE = `import $assert from 'node:assert';
const $REST = Symbol();
/** The part of \`actual\` that \`shown\` spells out. */
function $cut(actual, shown) {
  if (Object(actual) !== actual || Object(shown) !== shown) return actual;
  if (Array.isArray(actual) && shown.at?.(-1) === $REST) {
    actual = [...actual.slice(0, shown.length - 1), $REST];
  }
  if (Array.isArray(actual)) return actual.map((item, i) => $cut(item, shown[i]));
  const keys = Object.keys(shown[$REST] ? shown : actual);
  const cut = Object.fromEntries(keys.map((key) => [key, $cut(actual[key], shown[key])]));
  return shown[$REST] ? { ...cut, [$REST]: true } : cut;
}
const $same = (actual, shown) => $assert.deepStrictEqual($cut(actual, shown), shown);
`;

/** Every fenced block that is meant to run: `{ language, line, code }`. */
function examplesIn(markdown) {
  const fences = markdown.matchAll(/^( *)```(ts|typescript|js|javascript|c)\n([^]*?)^\1```/gm);
  return [...fences].map((match) => ({
    language: { typescript: 'ts', javascript: 'js' }[match[2]] ?? match[2],
    line: markdown.slice(0, match.index).split('\n').length,
    code: match[3],
  }));
}

/** The text of a `// =>` comment that follows `position`, with the lines that continue it. */
function resultAfter(code, position) {
  const match = /^\s*\/\/ =>(.*(?:\n *\/\/(?: {2,}| [\]}]).*)*)/.exec(code.slice(position));
  return match?.[1].replace(/\n *\/\//g, '\n').trim();
}

function assertion(expression, result) {
  const [, code] = /^throws (\w+)/.exec(result) ?? [];
  if (code) return `await $assert.rejects(async () => (${expression}), { code: '${code}' });`;
  const shown = result.replace(/\.\.\.\s*\}/g, '[$REST]: true }').replace(/\.\.\.\s*\]/g, '$REST]');
  return `$same((${expression}), (${shown}\n));`;
}

function editFor(node, code) {
  const isStatement = ts.isExpressionStatement(node) || ts.isVariableStatement(node);
  const result = isStatement && resultAfter(code, node.end);
  if (!result) return undefined;
  const text = ts.isExpressionStatement(node)
    ? assertion(node.expression.getText(), result)
    : node.getText() + assertion(node.declarationList.declarations[0].name.getText(), result);
  return { start: node.getStart(), end: node.end, text };
}

/**
 * An ES module that runs the example and throws where a result is not as shown. A result is a
 * JavaScript value, in which a closing `...` leaves out the rest, or `throws CODE`.
 */
function asCheckedModule(code) {
  const edits = [];
  (function visit(node) {
    const edit = editFor(node, code);
    if (edit) edits.unshift(edit);
    else ts.forEachChild(node, visit);
  })(ts.createSourceFile('example.ts', code, ts.ScriptTarget.Latest, true));
  if (edits.length !== code.split('// =>').length - 1) {
    throw new Error('A "// =>" comment follows no statement.');
  }
  for (const { start, end, text } of edits) code = code.slice(0, start) + text + code.slice(end);
  const compilerOptions = { target: ts.ScriptTarget.ES2022, module: ts.ModuleKind.ES2022 };
  return ts.transpileModule(PRELUDE + code, { compilerOptions }).outputText;
}

module.exports = { asCheckedModule, examplesIn };
