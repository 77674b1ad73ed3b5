// What a guest may ask for when a room is created.
const { readFixture } = require('../released/fixtures');
const { rulesFor } = require('../released/observe');
const { guest, loading, lobby, move, ok, post, refusal, started, tokenOf } = require('./players');
const { bareSocket, until } = require('./players');
const { startServer } = require('./processes');
const { loadServerModule } = require('./typescript');

const { resolveRules } = loadServerModule('src/rules.ts');
const { findNewer } = loadServerModule('src/first-release.ts');
const GAMES = ['mahjong', 'doudizhu', 'paodekuai', 'guandan'];
const UNDEALABLE = { game: 'mahjong', options: { suits: ['wan'], honors: [] } };

let paili;
beforeAll(async () => {
  paili = await loading;
});

const resolve = (asked, PAILI_OPTIONS = 'form') =>
  resolveRules({ paili, config: { PAILI_OPTIONS } }, asked);

/** The error for an unknown preset quotes the known ones. */
function presetsOf(game) {
  const { message } = resolve({ game, preset: '?' });
  return [...message.matchAll(/\w+/g)]
    .map(([word]) => word)
    .filter((preset) => resolve({ game, preset }, 'any').ok);
}

/** Only the rules themselves may refuse it. */
function expectOffered(game, preset, options) {
  const outcome = resolve({ game, preset, options });
  if (!outcome.ok) expect(outcome).toEqual(resolve({ game, preset, options }, 'any'));
}

test.each(GAMES)('%s: every preset opens, with any value that its form lists', (game) => {
  const presets = presetsOf(game);
  expect(presets.length).toBeGreaterThan(0);
  for (const preset of presets) {
    for (const { key, choices, range } of paili[game].form(preset)) {
      for (const value of choices?.map((choice) => choice.value) ?? [range.min, range.max]) {
        expectOffered(game, preset, { [key]: value });
      }
    }
  }
});

test("what the first release's page offered is still taken", () => {
  const tiles = { players: 3, base: 10, handSize: 16, chi: false, flowers: true, passedWin: true };
  for (const preset of ['standard', 'hongzhong', 'xuezhan', 'xueliu', 'guangdong']) {
    for (const [key, value] of Object.entries(tiles))
      expectOffered('mahjong', preset, { [key]: value });
  }
  const options = { base: 5, cap: 64, doubling: true, jokerKickers: false, twoInChains: true };
  for (const preset of ['classic', 'happy', 'laizi', 'tiandi']) {
    expect(resolve({ game: 'doudizhu', preset, options }).ok).toBe(true);
  }
});

test.each([
  ['mahjong', { wilds: [0] }],
  ['mahjong', { fans: { pengpenghu: false } }],
  ['doudizhu', { cap: 17 }],
  ['paodekuai', { nextHasOne: true }],
  ['guandan', { announceAt: 3 }],
])('%s: %j is for trusted callers alone', (game, options) => {
  const { code, message } = resolve({ game, options });
  expect([code, message]).toEqual(['BAD_OPTION', expect.stringContaining(Object.keys(options)[0])]);
  expect(resolve({ game, options }, 'any').ok).toBe(true);
});

test.each(['form', 'any'])(
  'with PAILI_OPTIONS=%s, rules that cannot be dealt are refused',
  (mode) => {
    expect(resolve(UNDEALABLE, mode)).toEqual(refusal('BAD_OPTION'));
  },
);

test('no rules that the first release played by count as newer than it', () => {
  for (const room of readFixture('rooms')) {
    const { options } = rulesFor(paili, room);
    const preset = room.game === 'mahjong' ? 'standard' : 'classic';
    expect([room.name, findNewer({ game: room.game, preset, options })]).toEqual([
      room.name,
      undefined,
    ]);
  }
});

test.each([
  [{ stakes: [0, 1] }, 'stakes'],
  [{ combine: 'linked' }, 'combine'],
  [{ kongPay: { claimed: 1, claimedBy: 'all' } }, 'kongPay'],
  [{ fans: { mine: { value: 2, when: { soleWait: true } } } }, 'fans.mine'],
])('%j is newer than the first release', (options, path) => {
  const { rules } = resolve({ game: 'mahjong', options }, 'any');
  expect(findNewer(rules)).toContain(`options.${path}`);
});

describe('at a server', () => {
  let server;
  beforeAll(async () => {
    server = await startServer();
  });

  test.each(GAMES)('%s: a bot plays in every preset', async (game) => {
    for (const preset of presetsOf(game)) {
      const [player] = await started(server, { game, preset }, 1);
      await ok(player.setAuto(true));
      const { seq } = player.view();
      await until(() => player.view().seq > seq + 8 || player.view().result);
      await player.leave();
    }
    expect(server.output()).not.toMatch(/stops here/);
  });

  test('a client fetches a game when a room needs it, and tries again after a failure', async () => {
    const [host] = await lobby(server, { game: 'paodekuai' }, 1);
    const loadGame = jest.fn(async (name) => paili[name]).mockRejectedValueOnce(new Error());
    const friend = await guest(server, undefined, { paodekuai: undefined }, { loadGame });
    expect(await friend.join(host.room().code, 'friend')).toEqual(refusal('OFFLINE'));
    await ok(friend.join(host.room().code, 'friend'));
    await ok(host.addBot('easy'));
    for (const player of [host, friend]) await ok(player.setReady(true));
    await ok(host.setAuto(true));
    await move([friend]);
    expect(loadGame.mock.calls).toEqual([['paodekuai'], ['paodekuai']]);
  });

  test('a client that lacks the game gets no seat, and is told to update', async () => {
    const [host] = await lobby(server, { game: 'guandan' }, 1);
    const { code } = host.room();
    const other = await guest(server, undefined, { guandan: undefined });
    expect(await other.join(code, 'other')).toEqual(refusal('UPDATE_CLIENT'));
    // The first release's client names no games.
    const released = await post(server, 'v1/join', { code, name: 'other' }, tokenOf(other));
    expect(released).toEqual(refusal('UPDATE_CLIENT'));
    expect(host.room().seats.filter(Boolean)).toHaveLength(1);
  });

  test.each([
    [{ game: 'mahjong', preset: 'changsha' }, 'the preset changsha'],
    [{ game: 'doudizhu', preset: 'twoPlayer' }, 'the preset twoPlayer'],
    [{ game: 'doudizhu', options: { kittyBonus: true } }, 'options.kittyBonus'],
  ])('the first release’s client is kept from %j', async (rules, cause) => {
    const [host] = await lobby(server, rules, 1);
    const { token } = await post(server, 'v1/guest', {});
    const body = { ...rules, code: host.room().code, name: 'other' };
    for (const call of ['join', 'watch', 'create', 'match']) {
      const { code, message } = await post(server, `v1/${call}`, body, token);
      expect([code, message]).toEqual(['UPDATE_CLIENT', expect.stringContaining(cause)]);
    }
    expect(host.room().seats.filter(Boolean)).toHaveLength(1);
  });

  test('the first release’s client sits down where it knows the rules', async () => {
    const [host] = await lobby(server, { game: 'mahjong', preset: 'xueliu' }, 1);
    const socket = await bareSocket(server, 'join', { code: host.room().code, name: 'other' });
    await ok(socket.request({ type: 'sync' }));
    expect(socket.update[0].seat).toBe(1);
  });
});
