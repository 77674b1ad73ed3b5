// A slow machine only makes things later, so these tests assert that nothing comes early.
const { guest, lobby, ok, play, sleep, started, until } = require('./players');
const { startServer } = require('./processes');

const CARDS = { game: 'doudizhu' };
const askedOf = (players) => until(() => players.find((player) => player.view().asked));
const recordOf = async (player) => (await ok(player.record(player.room().id))).record;

describe('with short turns', () => {
  const TURN_MS = 300;
  let server;
  beforeAll(async () => {
    server = await startServer({ PAILI_TURN_MS: TURN_MS, PAILI_BILL_MS: TURN_MS });
  });

  test.each([CARDS, { game: 'mahjong', preset: 'xuezhan' }])(
    '$game: seats that time out go on auto-play, which finishes the room',
    async (options) => {
      const before = Date.now();
      const players = await started(server, { ...options, hands: 2 });
      await until(() => players[0].room().stage === 'over');
      expect(players[0].room().seats.map(({ auto }) => auto)).not.toContain(false);
      expect(players[0].updates.find(({ view }) => view).timeLeft).toBeLessThanOrEqual(TURN_MS);
      const { actions } = await recordOf(players[0]);
      expect(actions[0].at - before).toBeGreaterThanOrEqual(TURN_MS);
      const ready = actions.findIndex(({ action }) => action.type === 'ready');
      expect(actions[ready].at - actions[ready - 1].at).toBeGreaterThanOrEqual(TURN_MS);
    },
  );

  test('a room with no one connected waits', async () => {
    const [player] = await started(server, { ...CARDS, hands: 32 }, 1);
    const rooms = async () => (await (await fetch(`${server.url}/health`)).json()).rooms;
    player.disconnect();
    await until(async () => (await rooms()) === 0);
    await ok(player.resume());
    expect(player.room()).toMatchObject({ stage: 'playing' });
  });
});

describe('with a short grace and a short vote', () => {
  const WAIT_MS = 400;
  let server;
  beforeAll(async () => {
    server = await startServer({ PAILI_GRACE_MS: WAIT_MS, PAILI_VOTE_MS: WAIT_MS });
  });

  test('auto-play takes over a seat that drops, and gives it back', async () => {
    const players = await started(server, CARDS);
    const away = await askedOf(players);
    const { seat, seq } = away.view();
    const witness = players.find((player) => player !== away);
    const droppedAt = Date.now();
    away.disconnect();
    await until(() => witness.room().seats[seat].auto);
    expect(Date.now() - droppedAt).toBeGreaterThanOrEqual(WAIT_MS);
    await askedOf(players.filter((player) => player !== away));
    await ok(away.resume());
    expect(away.view().seq).toBeGreaterThan(seq);
    expect(away.room().seats[seat]).toMatchObject({ online: true, auto: false });
  });

  test('a player turns auto-play on and off, and one who leaves is played for', async () => {
    const [first, second, third] = await started(server, CARDS);
    await ok(first.setAuto(true));
    await ok(first.setAuto(false));
    expect(first.room().seats[0].auto).toBe(false);
    await ok(second.setAuto(true));
    await third.leave();
    await play([first]);
    expect(first.view().result).not.toBeNull();
    expect((await third.history()).games).toMatchObject([{ seat: 2, aborted: false }]);
  });

  test('silence in a vote counts as agreement', async () => {
    const [first] = await started(server, CARDS);
    const openedAt = Date.now();
    await ok(first.vote(true));
    await until(() => first.room().stage === 'over');
    expect(Date.now() - openedAt).toBeGreaterThanOrEqual(WAIT_MS);
    expect(first.view().aborted).toBe(true);
  });

  test('a quick-match lobby frees the seat of a player who drops; a private one keeps it', async () => {
    const [host, friend] = await lobby(server, CARDS, 2);
    friend.disconnect();
    const strangers = [await guest(server), await guest(server)];
    for (const stranger of strangers) {
      // On a slow machine the grace may end before the socket opens.
      await until(async () => (await stranger.quickMatch({ ...CARDS, name: 'stranger' })).ok);
    }
    await until(() => strangers[0].room().seats[1]);
    strangers[1].disconnect();
    await until(() => strangers[0].room().seats[1] === null);
    await sleep(WAIT_MS);
    expect(host.room().seats[1]).toMatchObject({ name: 'player 1', online: false });
  });
});

describe('a claim window', () => {
  const PAUSE_MS = 60;
  let server;
  beforeAll(async () => {
    server = await startServer({ PAILI_PAUSE_MS: PAUSE_MS });
  });

  /** Plays a hand in which everyone discards, and passes each claim the moment that it comes. */
  async function eagerHand(players) {
    for (const player of players) {
      player.subscribe(({ view }) => {
        const action = view?.actions.find(({ type }) => ['pass', 'discard'].includes(type));
        if (action) player.act(action);
      });
      if (player.view().asked)
        player.act(player.view().actions.find(({ type }) => type === 'discard'));
    }
    await until(() => players.every((player) => player.room().stage === 'over'));
    return (await recordOf(players[0])).actions;
  }

  test('opens after every discard and lasts the pause, however fast the passes come', async () => {
    const players = await started(server, { game: 'mahjong', options: { players: 2 } });
    const actions = await eagerHand(players);
    const discards = actions.flatMap(({ action }, index) =>
      action.type === 'discard' ? [index] : [],
    );
    expect(discards.length).toBeGreaterThan(50);
    for (const index of discards) {
      expect(actions[index + 1].action).toEqual({ type: 'pass' });
      expect(actions[index + 1].at - actions[index].at).toBeGreaterThanOrEqual(PAUSE_MS);
    }
  });

  test('looks the same to a bystander whether or not anyone can claim', async () => {
    const players = await started(server, { game: 'mahjong' });
    const spectator = await guest(server);
    await ok(spectator.watch(players[0].room().code));
    await eagerHand(players);
    const prompts = players
      .flatMap(({ updates }) => updates.flatMap(({ events = [] }) => events))
      .filter(
        ({ type, actions }) =>
          type === 'prompted' && actions.some((action) => action.type === 'pass'),
      );
    expect(new Set(prompts.map(({ actions }) => actions.length > 1))).toEqual(
      new Set([true, false]),
    );
    const shapes = spectator.updates
      .slice(1, -2)
      .map(({ events = [], timeLeft }) => `${events.map(({ type }) => type)} ${timeLeft !== null}`);
    expect(new Set(shapes)).toEqual(
      new Set(['discarded,turnChanged false', 'drew,turnChanged true']),
    );
  });
});

test.each(['changsha', 'guiyang'])(
  '%s: a player who is asked at the deal, and can only pass, need do nothing',
  async (preset) => {
    const server = await startServer();
    const [player] = await started(server, { game: 'mahjong', preset }, 1);
    // Such a player makes no move, and the rare one with a choice makes it.
    await play([player], () => player.view().phase === 'playing');
    const { actions } = player.updates.find(({ view }) => view).view;
    expect(actions).toContainEqual({ type: 'pass' });
    expect(player.room().seats[0].auto).toBe(false);
  },
);
