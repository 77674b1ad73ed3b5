const { writeFileSync } = require('node:fs');
const { join } = require('node:path');
const { insecureSeed, load } = require('paili');
const { sealRecord } = require('../js/table/forge');
const { scratchFolder } = require('../platforms/packed');
const { jsonOf, linesOf, paili } = require('./paili');

const folder = scratchFolder();
let games;
beforeAll(async () => {
  games = { ...(await load()), ...(await require('paili/paodekuai').load()) };
});

function playRoom(game, preset) {
  const table = games[game].rules(preset).table({ seed: insecureSeed(5), hands: 2 });
  for (let move = 0; !table.finished; move++) {
    const [seat] = table.waitingOn();
    const actions = table.legalActions(seat);
    table.act(seat, actions.find(({ type }) => type === 'hu') ?? actions[move % actions.length]);
  }
  return table;
}

function saved(content) {
  const path = join(folder, '牌局 record.json');
  writeFileSync(path, content);
  return path;
}

describe.each([
  ['doudizhu', 'classic'],
  ['doudizhu', 'tiandi'],
  ['doudizhu', 'twoPlayer'],
  ['paodekuai', 'fifteen'],
  ['mahjong', 'standard'],
  ['mahjong', 'xueliu'],
  ['mahjong', 'guangdong'],
])('a %s record of %s', (game, preset) => {
  test('prints every move, payment and bill in order', () => {
    const record = playRoom(game, preset).record();
    const lines = linesOf(['replay', saved(JSON.stringify(record))]).map((line) => line.trim());
    const matching = (pattern) => lines.flatMap((line) => line.match(pattern)?.[0] ?? []);
    const eventsOf = (type) => record.events.filter((event) => event.type === type);
    expect(matching(/^\d+ {2}seat \d \w+/)).toEqual(
      record.actions.map(({ seat, action }, i) => `${i + 1}  seat ${seat} ${action.type}`),
    );
    expect(matching(/^seat \d pays seat \d \d+/)).toEqual(
      eventsOf('paid').map(({ from, to, amount }) => `seat ${from} pays seat ${to} ${amount}`),
    );
    expect(matching(/(?<=^settled: ).*/).map((text) => text.split(' ').map(Number))).toEqual(
      eventsOf('settled').map(({ result }) => result.deltas),
    );
    expect(lines.join('\n')).not.toMatch(/undefined|null|NaN|object/);
  });

  test('gives each event to the move that caused it', () => {
    const record = playRoom(game, preset).record({ hand: 2 });
    const { moves } = jsonOf(['replay', '-'], JSON.stringify(record));
    expect(moves.flatMap(({ events }) => events)).toEqual(record.events);
    const plays = moves.filter(({ action }) => ['play', 'discard'].includes(action?.type));
    expect(plays.length).toBeGreaterThan(0);
    for (const { seat, events } of plays) {
      const type = expect.stringMatching(/^(played|discarded)$/);
      expect(events).toContainEqual(expect.objectContaining({ seat, type }));
    }
  });
});

test.each([
  ['a byte order mark and CRLF', (text) => `\uFEFF${text.replaceAll('\n', '\r\n')}`],
  ['UTF-16LE', (text) => Buffer.from(`\uFEFF${text}`, 'utf16le')],
  ['UTF-16BE', (text) => Buffer.from(`\uFEFF${text}`, 'utf16le').swap16()],
])('reads a file saved with %s', (_, encode) => {
  const text = JSON.stringify(playRoom('mahjong', 'xuezhan').record(), null, 1);
  expect(linesOf(['replay', saved(encode(text))])).toEqual(linesOf(['replay', '-'], text));
});

test('says so when nothing has been settled', () => {
  const table = games.mahjong.rules().table({ seed: insecureSeed(1) });
  expect(linesOf(['replay', '-'], JSON.stringify(table.record()))[0]).toMatch(/no settled hand/);
});

test.each([
  ['an empty file', () => '', 'not JSON'],
  ['a cut-off record', (table) => JSON.stringify(table.record()).slice(0, -9), 'not JSON'],
  ['a save', (table) => table.save(), 'not JSON'],
  ['other JSON', () => 'null', 'names no game'],
  ['a changed record', (table) => JSON.stringify({ ...table.record(), actions: [] }), 'damaged'],
  [
    'a forged record',
    (table) => JSON.stringify(sealRecord({ ...table.record(), actions: [{ seq: 1, action: 7 }] })),
    'damaged',
  ],
  ['a newer record', (table) => JSON.stringify({ ...table.record(), version: 99 }), 'newer'],
])('refuses %s', (_, content, reason) => {
  const result = paili(['replay', saved(content(playRoom('doudizhu', 'classic')))]);
  const stderr = expect.stringMatching(new RegExp(`BAD_SAVE: .*${reason}`));
  expect(result).toEqual({ status: 1, stdout: '', stderr });
});

test('names a file that it cannot read', () => {
  const { status, stderr } = paili(['replay', join(folder, 'absent.json')]);
  expect([status, stderr]).toEqual([1, expect.stringMatching(/BAD_FILE: .*absent\.json/)]);
});
