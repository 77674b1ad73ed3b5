const {
  bareSocket,
  choiceOf,
  guest,
  loading,
  move,
  ok,
  play,
  post,
  refusal,
  started,
  tokenOf,
  until,
} = require('./players');
const { startServer } = require('./processes');

const CARDS = { game: 'doudizhu' };
const TILES = { game: 'mahjong', preset: 'hongzhong' };
const EVERY_GAME = [TILES, CARDS, { game: 'paodekuai' }, { game: 'guandan' }];
let server;
beforeAll(async () => {
  server = await startServer();
});

const askedOf = (players) => until(() => players.find((player) => player.view().asked));
const eventsOf = ({ updates }) => updates.flatMap(({ events = [] }) => events);

/** Every view that a client has held, event by event. */
function viewsOf(verbs, { updates }) {
  const views = [];
  for (const { view, events = [] } of updates) {
    if (view) views.push(view);
    for (const event of events) views.push(verbs.applyEvent(views.at(-1), event));
  }
  return views;
}

test.each(EVERY_GAME)('$game: each client gets its own events and no more', async (options) => {
  const verbs = (await loading)[options.game];
  const players = await started(server, { ...options, hands: 2 });
  const spectator = await guest(server);
  await ok(spectator.watch(players[0].room().code));
  await play(players);
  await until(() => spectator.room().stage === 'over');

  for (const client of [...players, spectator]) {
    const { seat } = client.state();
    const inPlay = viewsOf(verbs, client).filter((view) => view.seats.some(({ hand }) => !hand));
    expect(inPlay.length).toBeGreaterThan(10);
    expect(inPlay.filter((view) => view.seat !== seat || view.wall)).toEqual([]);
    // Hands are turned face up only in the update that brings the bill.
    const early = client.updates.filter(
      ({ events = [] }) => !events.some(({ type }) => type === 'settled'),
    );
    const events = eventsOf({ updates: early });
    const deals = [
      ...early.flatMap(({ view }) => view ?? []),
      ...events.filter(({ type }) => type === 'dealt'),
    ];
    expect(
      deals.flatMap(({ seats }) => seats.filter(({ hand }, other) => hand && other !== seat)),
    ).toEqual([]);
    const isSecret = ({ type, tile }) =>
      ['prompted', 'released', 'revealed', 'shown'].includes(type) ||
      (type === 'drew' && tile !== undefined);
    expect(events.filter((event) => isSecret(event) && event.seat !== seat)).toEqual([]);
    expect(JSON.stringify(client.updates)).not.toMatch(/[0-9a-f]{64}|seed/);
  }

  const { id } = players[0].room();
  const replay = verbs.replay((await ok(players[1].record(id))).record);
  const { totals } = replay.at(replay.length);
  expect([...players, spectator].map((each) => each.view().totals)).toEqual(
    Array(players.length + 1).fill(totals),
  );
  expect((await players[2].history()).games).toEqual([
    {
      ...options,
      preset: players[0].room().preset,
      id,
      code: players[0].room().code,
      endedAt: expect.any(Number),
      names: players.map((_, seat) => `player ${seat}`),
      seat: 2,
      totals,
      aborted: false,
      settledHands: 2,
    },
  ]);
  const table = verbs.rules(options.preset).table();
  for (const { stats } of [...players, spectator].map((each) => each.state())) {
    expect(stats.map(Object.keys)).toEqual(table.stats().map(Object.keys));
  }
  expect(await spectator.record(id)).toEqual(refusal('NO_SUCH_RECORD'));
  expect((await spectator.history()).games).toEqual([]);
});

test.each(['easy', 'normal', 'hard'])('%s bots play a hand to its bill', async (level) => {
  const host = await guest(server);
  await ok(host.create({ ...CARDS, name: 'host' }));
  await ok(host.addBot(level));
  await ok(host.addBot(level));
  await ok(host.setReady(true));
  await play([host]);
  expect(host.view().result.deltas.filter((delta) => delta !== 0)).toHaveLength(3);
});

test('a token acts for its own seat alone, whatever the message says', async () => {
  const players = await started(server, CARDS);
  const asked = await askedOf(players);
  const other = players.find((player) => player !== asked);
  const { code } = asked.room();
  const [{ seat, prompt, seq }, own] = [asked.view(), other.view()];
  const request = { type: 'act', seat, prompt, action: { type: 'pass', seat } };

  const socket = await bareSocket(server, 'join', { code, seat }, tokenOf(other));
  await socket.request({ type: 'sync', seat, viewer: 'all' });
  expect(socket.update[0].view).toEqual(own);
  expect((await socket.request(request)).ok).toBe(false);
  const spectator = await bareSocket(server, 'watch', { code });
  for (const refused of [request, { type: 'vote', agree: true }, { type: 'auto', on: true }]) {
    expect(await spectator.request(refused)).toEqual(refusal('NOT_SEATED'));
  }
  expect(await post(server, 'v1/join', { code }, 'a'.repeat(64))).toEqual(refusal('NOT_SEATED'));
  expect(await post(server, 'v1/join', { code }, 'short')).toEqual(refusal('BAD_TOKEN'));
  await ok(asked.resume());
  expect(asked.view()).toMatchObject({ seq, asked: true });
});

test("the server's table refuses what a client would not send, and a repeated message", async () => {
  const players = await started(server, CARDS);
  const asked = await askedOf(players);
  const { prompt } = asked.view();
  const socket = await bareSocket(server, 'join', { code: asked.room().code }, tokenOf(asked));
  const act = (action, rest) => socket.request({ type: 'act', action, prompt, ...rest });
  expect(await act(null)).toEqual(refusal('BAD_ACTION'));
  expect(await act({ type: 'ready' })).toEqual(refusal('NOT_ALLOWED'));
  expect(await act({ type: 'pass' }, { prompt: prompt + 1 })).toEqual(refusal('STALE_PROMPT'));
  const twice = await Promise.all([act({ type: 'pass' }), act({ type: 'pass' })]);
  expect(twice.map((outcome) => outcome.ok)).toEqual([true, false]);
});

test('a second connection with the same token replaces the first', async () => {
  const [first] = await started(server, CARDS);
  const view = first.view();
  const second = await guest(server, first.storage);
  await ok(second.resume());
  expect(second.view()).toEqual(view);
  await until(() => first.state().status === 'idle');
  expect(first.state().ended).toBe('REPLACED');
  expect(second.room().seats[0].online).toBe(true);
});

describe('a move shows at once', () => {
  test('a discard, which the server then confirms', async () => {
    const { mahjong } = await loading;
    const dealer = await askedOf(await started(server, TILES));
    const before = dealer.view();
    const action = before.actions.find(({ type }) => type === 'discard');
    const sent = dealer.act(action);
    const shown = dealer.state();
    expect(shown).toMatchObject({ pending: action, view: { asked: false, actions: [] } });
    expect(shown.view.seats[before.seat]).toMatchObject({ count: 13, river: [action.tile] });
    expect(() => mahjong.rulesOf(shown.view)).not.toThrow();
    expect(await dealer.act(action)).toEqual(refusal('NOT_YOUR_TURN'));
    await ok(sent);
    expect(dealer.state()).toMatchObject({ pending: null, view: { hand: shown.view.hand } });
  });

  test('a play, which is taken back with the reason if the server refuses', async () => {
    const players = await started(server, CARDS);
    await play(players, () => players.some((player) => player.view().phase === 'playing'));
    const leader = await until(() =>
      players.find(({ view }) => view().asked && view().phase === 'playing'),
    );
    await ok(leader.act({ type: 'play', cards: leader.view().hand.slice(0, 1) }));
    const honest = await until(() => players.find(({ view }) => view().asked && view().last));
    const before = honest.view();
    const lowest = before.hand.at(-1);
    const action = { type: 'play', cards: [lowest] };
    expect(await honest.act(action)).toEqual(refusal('TOO_LOW'));

    // A client whose rules disagree with the server's.
    const { doudizhu } = await loading;
    const lax = await guest(server, honest.storage, {
      doudizhu: { ...doudizhu, checkAction: () => ({ ok: true }) },
    });
    await ok(lax.resume());
    const sent = lax.act({ ...action, as: { type: 'single', rank: lowest % 32, length: 1 } });
    expect(lax.view()).toMatchObject({ asked: false, last: { cards: [lowest] } });
    expect(await sent).toEqual(refusal('TOO_LOW'));
    expect(lax.state().pending).toBeNull();
    expect(lax.view()).toEqual(before);
  });
});

describe.each([TILES, CARDS])('$game: coming back', (options) => {
  test('after a drop, from a seq, to the same view as after a reload', async () => {
    const players = await started(server, options);
    await play(players, (moves) => moves.length === 2);
    const [dropped] = players;
    const views = () => dropped.updates.filter(({ view }) => view).length;
    dropped.cut();
    await until(() => dropped.state().status === 'reconnecting');
    expect(await dropped.act({ type: 'pass' })).toEqual(refusal('OFFLINE'));
    // The others play on, until the table stands still without this seat.
    const awaited = ({ actions, asked, phase, result }) =>
      result || (phase === 'claiming' ? actions.length > 1 : asked);
    await play(
      players.slice(1),
      () => dropped.state().status === 'online' && awaited(dropped.view()),
    );
    expect(views()).toBe(1);

    const folded = dropped.view();
    await ok(dropped.resume());
    expect(views()).toBe(2);
    expect(dropped.view()).toEqual(folded);
  });

  test('with the buttons and the countdown restored', async () => {
    const players = await started(server, options);
    const asked = await askedOf(players);
    const { view, deadline } = asked.state();
    await ok(asked.resume());
    expect(asked.view()).toEqual(view);
    expect(view.actions.length).toBeGreaterThan(1);
    expect(Math.abs(asked.state().deadline - deadline)).toBeLessThan(30_000);
    await ok(asked.act(await choiceOf(asked)));
  });
});

test('a seq gets exactly the events after it, and an impossible one gets a view', async () => {
  const players = await started(server, CARDS);
  const spectator = await bareSocket(server, 'watch', { code: players[0].room().code });
  await spectator.request({ type: 'sync' });
  const { seq } = spectator.update[0].view;
  await move(players);
  await move(players);
  await spectator.request({ type: 'ping' });
  const events = eventsOf({ updates: spectator.update.splice(0) });
  await spectator.request({ type: 'sync', seq: seq + 1 });
  await spectator.request({ type: 'sync', seq: 1e9 });
  const [caughtUp, fresh] = spectator.update;
  expect(caughtUp.events).toEqual(events.slice(1));
  expect(caughtUp.view).toBeUndefined();
  expect(fresh.view.seq).toBe(events.at(-1).seq);
});

test.each(EVERY_GAME)(
  '$game: a reload gets this hand’s events and the last bill',
  async (rules) => {
    const [player] = await started(server, { ...rules, hands: 4 }, 1);
    expect(player.state().lastHand).toBe(null);
    let bill;
    for (const next of [2, 3]) {
      await ok(player.setAuto(true));
      bill = await until(() => player.view().result && player.view().asked && player.view());
      await ok(player.act({ type: 'ready' }));
      await until(() => player.view().handNumber === next);
    }
    await ok(player.vote(true));
    const { view, events, lastHand } = player.state();
    expect([events[0].type, events.at(-1).seq]).toEqual(['dealt', view.seq]);
    expect(lastHand.view).toMatchObject({
      handNumber: 2,
      result: bill.result,
      totals: bill.totals,
    });
    player.disconnect();
    const again = await guest(server, player.storage);
    await ok(again.resume());
    expect(again.state()).toMatchObject({ view, events, lastHand });
  },
);
