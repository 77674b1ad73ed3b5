/** Views, events and actions as bytes. tests/c checks that C writes and reads the same ones. */
const { readdirSync, readFileSync } = require('node:fs');
const { join } = require('node:path');
const { insecureSeed } = require('paili');
const {
  codeThrownBy,
  mixedRules,
  nextStep,
  playedTable,
  seededRandom,
  viewersOf,
} = require('./play');

const FIXTURES = join(__dirname, 'fixtures');
const loadGame = async (name) => (await require(`paili/${name}`).load())[name];

/** A packet with its body changed, and its checksum put right. */
function resealed(packet, change) {
  const bytes = [...packet.slice(0, 3), ...change([...packet.slice(3, -4)])];
  const sum = bytes.reduce((hash, byte) => Math.imul(hash ^ byte, 0x01000193), 0x811c9dc5);
  return Uint8Array.from([...bytes, sum >>> 24, sum >>> 16, sum >>> 8, sum]);
}

function* damagedCopies(packet) {
  for (let at = 0; at < packet.length; at++) {
    yield packet.map((byte, i) => (i === at ? byte ^ (1 << (at % 8)) : byte));
    yield packet.slice(0, at);
  }
  yield Uint8Array.from([...packet, 0]);
}

describe.each(['mahjong', 'doudizhu', 'paodekuai', 'guandan'])('%s', (name) => {
  const driver = require(`../${name}/driver`);
  let game;
  beforeAll(async () => (game = await loadGame(name)));

  test('a room that is played in packets is the same room', () => {
    const { presets } = game;
    for (let seed = 0; seed < presets.length + 4; seed++) {
      const random = seededRandom(seed);
      const more = name === 'mahjong' && seed % 2 ? { showWins: true } : {};
      const rules = (
        presets[seed] ? game.rules(presets[seed]) : mixedRules(game, driver, random)
      ).with(more);
      const [plain, packed] = [0, 1].map(() => rules.table({ seed: insecureSeed(seed) }));
      const viewers = viewersOf(plain);
      for (let step = 0; !plain.finished; step++) {
        const { seat, action } = nextStep(plain, driver, random);
        const viewer = random.pick(viewers);
        const before = plain.view(viewer);
        plain.act(seat, action);
        packed.act(seat, game.packAction(action));
        expect(game.unpackEvents(packed.packEvents(viewer, before.seq))).toEqual(
          plain.events(viewer, before.seq),
        );
        if (step % 20 === 0 || plain.finished)
          expect(game.unpackView(packed.packView(viewer))).toEqual(plain.view(viewer));
      }
      expect(packed.save()).toEqual(plain.save());
      const restored = game.restore(plain.save());
      expect(game.unpackEvents(restored.packEvents('all').buffer)).toEqual(plain.events('all'));
    }
  });

  test('damaged bytes are refused, and change nothing', () => {
    const table = playedTable(game.rules(), driver, { actions: 12 });
    const [seat] = table.waitingOn();
    const saved = table.save();
    const codesOf = (packet, call) => [...new Set([...damagedCopies(packet)].map(call))];
    const thrownBy = (call) => (bytes) => codeThrownBy(() => call(bytes));
    const action = game.packAction(table.defaultAction(seat));
    expect(codesOf(table.packView(seat), thrownBy(game.unpackView))).toEqual(['BAD_VIEW']);
    expect(codesOf(table.packEvents(seat), thrownBy(game.unpackEvents))).toEqual(['BAD_EVENT']);
    expect(codesOf(action, (bytes) => table.act(seat, bytes).code)).toEqual(['BAD_ACTION']);
    expect(table.save()).toEqual(saved);
    expect(game.checkAction(table.view(seat), action)).toEqual({ ok: true });
    expect(table.act(seat, action.buffer)).toEqual({ ok: true });
  });

  test('forged bytes are read or refused', () => {
    const table = playedTable(game.rules(), driver, { hands: 1 });
    const random = seededRandom(3);
    const forge = (body) => Object.assign(body, { [random(body.length)]: random(256) });
    const codes = new Set();
    for (let round = 0; round < 150; round++) {
      codes.add(codeThrownBy(() => game.unpackView(resealed(table.packView(0), forge))));
      codes.add(codeThrownBy(() => game.unpackEvents(resealed(table.packEvents(0), forge))));
    }
    expect([...codes].sort()).toEqual(['BAD_EVENT', 'BAD_VIEW', 'nothing']);
  });

  test.each(readdirSync(FIXTURES).filter((folder) => folder.startsWith('packets')))(
    'the packets of %s still read',
    (folder) => {
      const fixture = JSON.parse(readFileSync(join(FIXTURES, folder, `${name}.json`), 'utf8'));
      const bytes = (key) => Buffer.from(fixture.packets[key], 'hex');
      expect(game.unpackView(bytes('view'))).toMatchObject(fixture.view);
      expect(game.unpackEvents(bytes('events'))).toMatchObject(fixture.events);
      expect(game.checkAction(fixture.view, bytes('action'))).toEqual({ ok: true });
    },
  );
});

describe('a message names the cause', () => {
  let mahjong, table;
  beforeAll(async () => {
    mahjong = await loadGame('mahjong');
    table = mahjong.rules().table({ seed: insecureSeed(1) });
  });

  test('for the wrong packet', async () => {
    const view = table.packView(0);
    expect(() => mahjong.unpackView(table.packEvents(0))).toThrow(/not the kind of packet/);
    expect(() => mahjong.unpackView(view.slice().fill(2, 1, 2))).toThrow(/version 2, from a newer/);
    expect(() => mahjong.unpackView('VgEA')).toThrow(/must be a Uint8Array/);
    const doudizhu = await loadGame('doudizhu');
    expect(() => doudizhu.unpackView(view)).toThrow(/another game/);
  });

  test('for what is no action', () => {
    expect(() => mahjong.packAction({ type: 'discrad' })).toThrow(/action.type.*discard/);
    expect(codeThrownBy(() => mahjong.packAction(null))).toBe('BAD_OPTION');
  });

  test('unless a newer table has added only what this room does not use', () => {
    // After the seq and no options: `readied` with a second field, and then an event of id 99.
    const events = (field) =>
      resealed(table.packEvents(0), () => [8, 0, 5, 3, 0, 2, 2, field, 99, 1, 0, 7]);
    expect(mahjong.unpackEvents(events(0))).toEqual([
      { seq: 5, type: 'readied', seat: 1 },
      { seq: 6, type: 'unknown' },
    ]);
    expect(() => mahjong.unpackEvents(events(2))).toThrow(/from a newer release/);
  });
});
