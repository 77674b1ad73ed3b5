/** Small seeded changes to plain values, which keep most of a sound value and so get past its first checks. */
const fc = require('fast-check');

/** A longer run by hand: PAILI_FUZZ=50 multiplies every count by 50. */
const SCALE = Number(process.env.PAILI_FUZZ ?? 1);

const JUNK = [
  ...[undefined, null, true, false, NaN, Infinity, -0, 1.5, 1n, Symbol('junk'), () => 1],
  ...[-1, 0, 1, 2, 3, 4, 5, 33, 34, 42, 127, 128, 255, 256, 65536, 2 ** 31, 2 ** 53],
  ...['', '1', '__proto__', 'constructor', 'length', 'x'.repeat(5000), '\ud83c'],
  ...[[], [[]], [null], [{}], new Array(3), new Array(2000).fill(1), new Float64Array([1, 2])],
  ...[{}, { length: 2 }, { toString: 1, valueOf: 1 }, Object.create(null), new ArrayBuffer(9)],
  JSON.parse('{"__proto__":{"polluted":1}}'),
];
const WORDS = [
  ...'0123456789mspzfwtbabcJQKABR -|,.[]()_\\"{}:\n\0',
  ...'一五九万条筒东中发白春幺鸡对带王炸♠♥♣♦１Ａ，\u200b\ufeff\u0301🀄',
  ...['10', '小王', '大王', '黑桃', 'joker', 'JOKER', '\ud83c', '\udc04'],
];

const isTree = (value) =>
  Array.isArray(value) || Object.prototype.toString.call(value) === '[object Object]';
const nth = (items, number) => items[number % items.length];

/** Every key and value within `value`. */
function partsOf(value) {
  if (!isTree(value)) return [];
  const own = Array.isArray(value) ? [] : Object.entries(value);
  return [...own, ...Object.values(value).flatMap(partsOf)];
}

function changeText(text, a, b) {
  const at = a % (text.length + 1);
  return text.slice(0, at) + (b % 4 ? nth(WORDS, b >> 4) : '') + text.slice(at + ((b >> 2) % 3));
}

function changeList(list, a, b) {
  const at = a % (list.length + 1);
  const changes = [
    () => list.slice(0, at),
    () => list.toSpliced(at, 1),
    () => list.toSpliced(at, 0, nth(list, b >> 2)),
    () => [...list, ...list],
  ];
  return nth(changes, b)();
}

/** A value much like this one. `parts` are those of sound values, by key. */
function changeValue(value, key, { a, b }, parts) {
  const alike = parts.get(key);
  if (alike && a % 2) return nth(alike, b);
  if (typeof value === 'number') return b % 2 ? value + (a % 5) - 2 : a % 160;
  if (typeof value === 'string') return changeText(value, a >> 1, b);
  if (Array.isArray(value)) return changeList(value, a >> 1, b);
  if (!isTree(value) || !parts.size) return !value;
  const added = nth([...parts.keys()], a >> 1);
  return { ...value, [added]: nth(parts.get(added), b) };
}

function applyEdit(value, key, edit, [turn, ...turns], parts) {
  const keys = isTree(value) ? Object.keys(value) : [];
  if (turn === undefined || !keys.length) {
    return edit.isJunk ? nth(JUNK, edit.a) : changeValue(value, key, edit, parts);
  }
  const inner = nth(keys, turn);
  const changed = applyEdit(value[inner], inner, edit, turns, parts);
  return Object.assign(Array.isArray(value) ? [...value] : { ...value }, { [inner]: changed });
}

const number = fc.noBias(fc.nat(2 ** 24));
const edit = fc.record({
  path: fc.noBias(fc.array(number, { minLength: 1, maxLength: 7 })),
  isJunk: fc.noBias(fc.constantFrom(true, false, false)),
  a: number,
  b: number,
});

/** The values that mutants may borrow from `donors`. */
function partsByKey(donors) {
  const parts = new Map();
  for (const [key, value] of partsOf(donors)) {
    if (!parts.has(key)) parts.set(key, []);
    parts.get(key).push(value);
  }
  return parts;
}

/** Mutants of the lists in `originals`, as `[index, mutant]`. */
function mutantsOf(originals, parts = partsByKey(originals)) {
  const mutate = (value, one) => applyEdit(value, '', one, one.path, parts);
  return fc
    .tuple(fc.noBias(fc.nat(originals.length - 1)), fc.array(edit, { minLength: 1, maxLength: 3 }))
    .map(([index, edits]) => [index, edits.reduce(mutate, originals[index])]);
}

const textOf = (value) =>
  JSON.stringify(value, (_, part) => (typeof part === 'bigint' ? String(part) : part)) ?? '';

module.exports = { mutantsOf, partsByKey, SCALE, textOf };
