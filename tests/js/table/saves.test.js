const fc = require('fast-check');
const { load } = require('paili');
const { joinSave, sealSave, splitSave } = require('./forge');
const { codeThrownBy, playedTable, viewersOf } = require('./play');

const RUNS = { seed: 4, numRuns: 400 };
jest.setTimeout(120000);

/** Whatever a forged save holds, a table that opens answers every verb or says BAD_SAVE. */
function exercise(table) {
  for (const viewer of viewersOf(table)) table.events(viewer, table.view(viewer).seq >> 1);
  for (let i = 0; i < 12 && !table.finished; i++) {
    const [seat] = table.waitingOn();
    table.act(seat, table.legalActions(seat)[0]);
  }
  table.record();
  table.abort();
}

describe.each(require('./games'))('$name saves', ({ name, preset, driver }) => {
  let paili, game, table, save;
  const opening = (bytes) => codeThrownBy(() => game.restore(bytes));
  const forged = (changes) => joinSave({ ...splitSave(save), ...changes });
  beforeAll(async () => {
    paili = await load();
    game = paili[name];
    table = playedTable(game.rules(preset), driver, { actions: 20 });
    save = table.save();
  });

  test('open from any list of bytes, in another instance, and keep no hold on it', async () => {
    const other = (await load())[name];
    const padded = Buffer.concat([Buffer.alloc(3), save]).subarray(3);
    for (const bytes of [padded, [...save], save.slice().buffer]) {
      const restored = other.restore(bytes);
      bytes.fill?.(0);
      expect(restored.view('all')).toEqual(table.view('all'));
      expect(restored.save()).toEqual(save);
    }
  });

  test('have the documented layout', () => {
    expect([...forged({})]).toEqual([...save]);
    expect(JSON.parse(splitSave(save).options)).toEqual(game.rules(preset).options);
  });

  test('any changed byte is BAD_SAVE', () => {
    const damaged = fc.property(
      fc.nat(save.length - 1),
      fc.integer({ min: 1, max: 255 }),
      (at, flip) => opening(save.map((byte, i) => (i === at ? byte ^ flip : byte))) === 'BAD_SAVE',
    );
    fc.assert(damaged, RUNS);
  });

  test('a cut-off or lengthened one is BAD_SAVE', () => {
    for (let length = 0; length < save.length; length += length < 40 ? 1 : 7) {
      expect(opening(save.slice(0, length))).toBe('BAD_SAVE');
    }
    expect(opening([...save, 0])).toBe('BAD_SAVE');
  });

  test('any other value is BAD_SAVE', () => {
    fc.assert(
      fc.property(
        fc.anything({ withTypedArray: true, withBigInt: true }),
        (value) => opening(value) === 'BAD_SAVE',
      ),
      RUNS,
    );
    expect(() => game.restore(new Uint8Array(2 ** 26 + 1))).toThrow('64 MiB');
  });

  test('a newer one, or one of the other game, says so', () => {
    const { head } = splitSave(save);
    expect(() => game.restore(forged({ head: head.with(4, 2) }))).toThrow(
      'version 2, from a newer release',
    );
    expect(() => game.restore(forged({ head: head.with(5, 1 - head[5]) }))).toThrow('another game');
  });

  test('a valid checksum does not excuse bad contents', () => {
    const { options, state, log } = splitSave(save);
    const changes = [
      ...['', 'null', '[]', options.slice(1), '{"fromANewerRelease":1}', '{"base":0}'].map(
        (text) => ({ options: text }),
      ),
      ...[[], [0], state.slice(0, -1), [...state, 0], new Array(70000).fill(1)].map((bytes) => ({
        state: bytes,
      })),
      ...[[], log.slice(0, -1), [...log, 0], [...log, 63, 200, 1, 0, 0], [...log, 0, 9, 0, 0]].map(
        (bytes) => ({ log: bytes }),
      ),
    ];
    expect(changes.map((change) => opening(forged(change)))).toEqual(changes.map(() => 'BAD_SAVE'));
    expect(table.save()).toEqual(save);
  });

  test('a state with any one value raised is BAD_SAVE or can be played', () => {
    const { state } = splitSave(save);
    const outcomes = state.map((byte, at) =>
      codeThrownBy(() =>
        exercise(game.restore(forged({ state: state.with(at, (byte + 2) % 256) }))),
      ),
    );
    expect([...new Set(outcomes)].sort()).toEqual(['BAD_SAVE', 'nothing']);
  });

  test('a forged one is BAD_SAVE or can be played', () => {
    const { state, log } = splitSave(save);
    const body = save.slice(0, -4);
    const stateAt = body.length - log.length - state.length;
    const place = fc.oneof(
      fc.nat(body.length - 1),
      fc.nat(state.length).map((i) => stateAt + i),
    );
    const edits = fc.array(fc.tuple(place, fc.oneof(fc.nat(8), fc.nat(255))), {
      minLength: 1,
      maxLength: 2,
    });
    const outcomes = new Set();
    const property = fc.property(edits, (pairs) => {
      const bytes = body.slice();
      for (const [at, byte] of pairs) bytes[at] = byte;
      outcomes.add(codeThrownBy(() => exercise(game.restore(sealSave(bytes)))));
    });
    fc.assert(property, RUNS);
    expect([...outcomes].sort()).toEqual(['BAD_SAVE', 'nothing']);
  });
});
