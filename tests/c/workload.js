/** Seeded commands for workload.c, and the lines that it must print, worked out in JavaScript. */
const { insecureSeed } = require('paili');
const { mixedRules, seededRandom } = require('../js/table/play');
const { pack, packContext, packDeals, plainContext } = require('./values');

const GAMES = ['mahjong', 'doudizhu', 'paodekuai', 'guandan'];
const VIEWERS = [0, 1, 2, 3, 'spectator', 'all'];
const LEVELS = ['easy', 'normal', 'hard'];
const MIXES = 3;
const MAX_STEPS = 180;

/** In the order of their numbers, as docs/c.md lists them. */
const PLAY_TYPES = {
  doudizhu: `single pair trio trioSingle trioPair straight pairChain plane planeSingles planePairs
    fourSingles fourPairs bomb rocket`,
  paodekuai: 'single pair pairChain straight trioTwo plane fourOne fourTwo fourThree bomb',
  guandan: 'single pair trio trioPair straight pairChain plane bomb straightFlush rocket',
};
const BOMBS = [undefined, 'soft', 'hard', 'pure'];
const GROUP_TYPES = ['run', 'pung', 'pair'];

const hex = (bytes) => Buffer.from(bytes).toString('hex');
const word = (bytes) => hex(bytes) || '-';

function createScript(game, name) {
  const commands = [];
  const lines = [];
  return {
    game,
    name,
    commands,
    lines,
    send: (...words) => commands.push(words.join(' ')),
    /** Adds what `answer` gives, or the code that it throws. A pattern stands for any such line. */
    expect(answer) {
      try {
        const line = answer();
        lines.push(line instanceof RegExp ? line : String(line));
      } catch (error) {
        if (error.name !== 'PailiError') throw error;
        lines.push(error.code);
      }
    },
  };
}

function askAboutTiles({ game, send, expect }, rules, view, random) {
  const context = plainContext(game.contextOf(view));
  if (random(2)) Object.assign(context, { selfDraw: random(2) > 0, dealer: true, seatWind: 1 });
  const wins = context.offered !== undefined && random(2);
  const hand = wins ? [...view.hand, context.offered] : view.hand;
  const tile = context.offered ?? random(34);
  const prospect = ({ discard = 255, shanten, total, tiles }) => [
    ...[discard, shanten, total, tiles.length],
    ...tiles.flatMap(({ tile: useful, left }) => [useful, left]),
  ];
  // A packet is three bytes, the packed action and a checksum.
  const actions = (list) => [
    list.length,
    ...list.flatMap((one) => [...game.packAction(one).slice(3, -4)]),
  ];
  send('tiles', word(hand), word(packContext(context)), tile);
  expect(() => +rules.canWin(hand, context));
  expect(() => hex(rules.tingList(hand, context)));
  expect(() => rules.shanten(hand, context));
  expect(() => {
    const isFull = hand.length % 3 === 2;
    return hex(
      (isFull ? rules.discardAdvice(hand, context) : [rules.outlook(hand, context)]).flatMap(
        prospect,
      ),
    );
  });
  expect(() => {
    const arrangements = rules.arrange(hand, context);
    if (arrangements.some(({ shape }) => shape !== 'standard')) return /^[\da-f]{20,}$/;
    const groupOf = ({ type, tiles, as }) => [GROUP_TYPES.indexOf(type), tiles, as];
    return hex(pack(arrangements.map(({ groups }) => [0, groups.map(groupOf)])));
  });
  expect(() => {
    const score = rules.score(hand, context);
    const fans = score?.fans.map(({ id, value }) => `${id}=${value}`);
    return score ? [score.value, score.fan, ...fans].join(' ') : 0;
  });
  expect(() => hex(actions(rules.claims(hand, tile, { ...context, fromPrevious: true }))));
  expect(() => hex(actions(rules.kongs(hand, context))));
}

function askAboutCards({ name, send, expect }, rules, { hand, last }, random) {
  const types = PLAY_TYPES[name].split(/\s+/);
  const bytesOf = ({ type, rank, length, bomb, cards, as }) => [
    ...[types.indexOf(type), rank, length, BOMBS.indexOf(bomb), cards.length, +!!as],
    ...[...cards, ...(as ?? [])],
  ];
  const played = hand.slice(0, 1 + random(4));
  send('cards', word(hand), word(last ? bytesOf(last) : []), played.length);
  expect(() => hex(rules.readings(played).flatMap(bytesOf)));
  expect(() => +rules.canBeat(played, last));
  expect(() => {
    const { play, code } = rules.check(hand, played, last);
    return code ?? hex(bytesOf(play));
  });
  expect(() => rules.legalPlays(hand, last).length);
  expect(() => hex(rules.hints(hand, last).flatMap(bytesOf)));
  expect(() => hex(rules.sort(hand)));
}

function infoOf(table) {
  const { handNumber, totals, balances } = table.view('all');
  const waiting = table.waitingOn().reduce((mask, seat) => mask + (1 << seat), 0);
  const seats = totals.map((total, seat) => {
    const { prompt, seq } = table.view(seat);
    return `, ${total} ${balances?.[seat] ?? 0} ${prompt} ${seq}`;
  });
  return `hand ${handNumber}, waiting on ${waiting}${seats.join('')}`;
}

/** Opens a table, and returns it with a function that expects the events since its last call. */
function openRoom(script, rules, seed) {
  const { send, expect } = script;
  const first = rules.table({ seed: insecureSeed(-seed) }).view('all').seats;
  const balances = seed % 2 ? first.map((_, seat) => 5 + 9 * seat) : undefined;
  const deals = seed % 3 ? undefined : [{ hands: [first[1].hand.slice(0, 5)] }];
  const options = { seed: insecureSeed(seed), hands: 2, dealer: seed % 2, balances, deals };
  send('open', options.seed, 2, options.dealer, balances?.length ?? 0, ...(balances ?? []));
  send(word(deals ? packDeals(deals) : []));
  const table = rules.table(options);
  const seqs = VIEWERS.map(() => 0);
  function expectEvents() {
    VIEWERS.forEach((viewer, at) => {
      if (viewer >= first.length) return expect(() => /^(4501[\da-f]+)?$/);
      const { length } = table.events(viewer, seqs[at]);
      expect(() => (length ? hex(table.packEvents(viewer, seqs[at])) : ''));
      seqs[at] += length;
    });
  }
  expectEvents();
  return { table, expectEvents, isCoinRoom: !!balances };
}

function takeStep(script, rules, driver, { table, expectEvents }, random) {
  const { game, send, expect } = script;
  const seat = random.pick(table.waitingOn());
  const view = table.view(seat);
  function play(action) {
    expect(() => hex(game.packAction(action)));
    table.act(seat, action);
    expectEvents();
  }
  const way = random(10);
  if (way < 2) {
    const actions = table.legalActions(seat);
    const index = random(actions.length);
    send('pick', seat, index);
    expect(() => actions.length);
    play(actions[index]);
  } else if (way < 3) {
    send('timeout', seat);
    play(table.defaultAction(seat));
  } else if (way < 5) {
    const packet = packedGuess(game, driver.guess(view, random), random);
    const prompt = view.prompt - (random(8) === 0);
    send('act', seat, prompt, word(packet));
    const answer = table.act(seat, packet, { prompt });
    if (answer.ok) expectEvents();
    else expect(() => answer.code);
  } else {
    const [level, seed] = [random(400) ? +(random(8) > 0) : 2, random(1000)];
    send('bot', seat, level, seed);
    play(rules.bot({ level: LEVELS[level], seed }).choose(view));
  }
}

/** One in eight is damaged. */
function packedGuess(game, action, random) {
  try {
    const packet = game.packAction(action);
    if (random(8) === 0) packet[random(packet.length)] ^= 1 << random(8);
    return packet;
  } catch {
    return new Uint8Array(0);
  }
}

/** Returns some of the views that the seats had. */
function playRoom(script, rules, driver, seed) {
  const { send, expect } = script;
  const random = seededRandom(seed);
  const room = openRoom(script, rules, seed);
  const { table } = room;
  const views = [];
  for (let step = 0; !table.finished && step < MAX_STEPS; step++) {
    const seat = random.pick(table.waitingOn());
    const view = table.view(seat);
    if (step % 16 === 0 || view.actions[0]?.type === 'hu') {
      const viewer = random.pick([seat, 4, 5]);
      send('view', viewer, 'info', 'reopen');
      expect(() => hex(table.packView(VIEWERS[viewer])));
      expect(() => infoOf(table));
      expect(() => 0);
      if (view.hand.length) views.push(view);
    }
    if (room.isCoinRoom && step % 50 === 49) {
      send('topUp', seat, 7);
      table.topUp(seat, 7);
      room.expectEvents();
    } else takeStep(script, rules, driver, room, random);
  }
  send('abort', seed % 2, 'info');
  table.abort({ settle: seed % 2 === 1 });
  room.expectEvents();
  expect(() => infoOf(table));
  return views;
}

function useRules({ name, send, expect }, way, bytes) {
  send(way, GAMES.indexOf(name), word(bytes));
  expect(() => 0);
}

/** Plays a room under every `stride`th preset and a few mixes of options, and asks about its hands. */
async function workloadOf(name, stride = 1) {
  const game = (await require(`paili/${name}`).load())[name];
  const driver = require(`../js/${name}/driver`);
  const script = createScript(game, name);
  const presets = game.presets.filter((_, index) => index % stride === 0);
  for (let seed = 1; seed <= presets.length + MIXES; seed++) {
    const random = seededRandom(seed);
    const preset = presets[seed - 1];
    const rules = preset ? game.rules(preset) : mixedRules(game, driver, random);
    if (preset) useRules(script, 'preset', Buffer.from(preset));
    else useRules(script, 'unpack', rules.pack());
    for (const view of playRoom(script, rules, driver, seed)) {
      const ofHand = game.rulesOf(view);
      useRules(script, 'unpack', ofHand.pack());
      (name === 'mahjong' ? askAboutTiles : askAboutCards)(script, ofHand, view, random);
    }
  }
  return { input: script.commands.join('\n'), lines: script.lines };
}

/** Fails at the first line of `output` that is not as expected. */
function expectAnswers(output, lines) {
  const printed = output.split('\n').slice(0, -1);
  const fits = (line, at) =>
    line instanceof RegExp ? line.test(printed[at]) : line === printed[at];
  const wrong = lines.findIndex((line, at) => !fits(line, at));
  expect({ wrong, line: printed[wrong] }).toEqual({ wrong: -1, line: lines[wrong] });
  expect(printed.length).toBe(lines.length);
  expect(lines.length).toBeGreaterThan(1000);
}

module.exports = { expectAnswers, GAMES, workloadOf };
