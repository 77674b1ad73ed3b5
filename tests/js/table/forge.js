/** Takes saves and records apart and seals them again, by `docs/formats.md` alone. */

function fnv1a(units) {
  return units.reduce((hash, unit) => Math.imul(hash ^ unit, 0x01000193), 0x811c9dc5) >>> 0;
}

/** `body` and a valid checksum. */
function sealSave(body) {
  const bytes = Buffer.alloc(body.length + 4);
  bytes.set(body);
  bytes.writeUInt32BE(fnv1a(Array.from(body)), body.length);
  return bytes;
}

function varint(value) {
  return value < 128 ? [value] : [128 + (value % 128), ...varint(Math.floor(value / 128))];
}

function splitSave(save) {
  let at = 6;
  const readVarint = () => {
    const byte = save[at++];
    return byte < 128 ? byte : byte - 128 + 128 * readVarint();
  };
  const options = String.fromCharCode(...Array.from({ length: readVarint() }, readVarint));
  const length = readVarint();
  const bytes = [...save];
  return {
    head: bytes.slice(0, 6),
    options,
    state: bytes.slice(at, at + length),
    log: bytes.slice(at + length, -4),
  };
}

function joinSave({ head, options, state, log }) {
  const text = options.split('').flatMap((unit) => varint(unit.charCodeAt(0)));
  return sealSave([
    ...head,
    ...varint(options.length),
    ...text,
    ...varint(state.length),
    ...state,
    ...log,
  ]);
}

/** The same JSON value, with every object's keys in the order that `arrange` gives. */
function withKeys(value, arrange) {
  if (Array.isArray(value)) return value.map((item) => withKeys(item, arrange));
  if (typeof value !== 'object' || value === null) return value;
  return Object.fromEntries(
    arrange(Object.keys(value)).map((key) => [key, withKeys(value[key], arrange)]),
  );
}

function sealRecord(record) {
  const text = JSON.stringify(
    withKeys([record.options, record.actions, record.events], (keys) => keys.sort()),
  );
  return { ...record, checksum: fnv1a(text.split('').map((unit) => unit.charCodeAt(0))) };
}

/** The path to every value inside `value`. */
function pathsIn(value) {
  if (typeof value !== 'object' || value === null) return [];
  return Object.keys(value).flatMap((key) => [
    [key],
    ...pathsIn(value[key]).map((path) => [key, ...path]),
  ]);
}

/** A copy of `value` with `replacement` at `path`. */
function replaced(value, [key, ...rest], replacement) {
  const result = Array.isArray(value) ? [...value] : { ...value };
  result[key] = rest.length ? replaced(value[key], rest, replacement) : replacement;
  return result;
}

module.exports = { joinSave, pathsIn, replaced, sealRecord, sealSave, splitSave, withKeys };
