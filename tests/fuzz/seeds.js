/** `tsx seeds.js FOLDER` writes each target's first inputs: bytes that the glue sent in real games. */
const { mkdirSync, readdirSync, writeFileSync } = require('node:fs');
const { basename, join } = require('node:path');
const { PL_INPUT_BYTES, PL_PIECE_BYTES } = require('../../js/engine/constants.generated');
const { MJ_CLAUSE_ALL, MJ_CLAUSE_END } = require('../../js/games/mahjong/constants.generated');
const { MjConditionWire, MjContextWire } = require('../../js/games/mahjong/schemas.generated');
const { encode } = require('../../js/wire/schema');
const { randomCondition } = require('../js/mahjong/random_language');
const { mixedRules, seededRandom } = require('../js/table/play');

const INPUT_BEFORE_HOST = PL_INPUT_BYTES + PL_PIECE_BYTES;
const ROOMS = 24;
const RARE_HANDS = [
  '19m19s19p12345677z',
  '19m19s19p12347777z',
  '19m199s19p1234567z',
  '1111m2233s4455p77z',
  '11112345678999m',
  '1111m7777z234s567p',
  '111222333444z55z',
  '123m456s789p11122z 12f',
];
const SEPARATOR = [255, 255];
const folder = process.argv[2];

/** By export, the bytes and arguments of its latest call. */
const sent = {};
let written = 0;

function spyOnExports() {
  const { instantiate } = WebAssembly;
  WebAssembly.instantiate = async (...given) => {
    const { exports } = (await instantiate(...given)).instance;
    const input = new Uint8Array(exports.memory.buffer, exports.paili_memory() - INPUT_BEFORE_HOST);
    const spy =
      (name) =>
      (...args) => {
        sent[name.replace('private_', '')] = { args, input: input.slice(0, 4096) };
        return exports[name](...args);
      };
    const spied = Object.entries(exports).map(([name, value]) => [
      name,
      name === 'memory' ? value : spy(name),
    ]);
    return { exports: Object.fromEntries(spied) };
  };
}

/** The input of an export whose last argument is its length. */
const inputOf = (name) => [...sent[name].input.slice(0, sent[name].args.at(-1))];

function write(target, { id, options }, ...parts) {
  const bytes = parts.reduce((all, part) => [...all, ...SEPARATOR, ...part], [id, ...options]);
  mkdirSync(join(folder, target), { recursive: true });
  writeFileSync(join(folder, target, `seed-${written++}`), Buffer.from(bytes));
}

function compiled(makeRules) {
  const rules = makeRules().with({});
  return { id: sent.rules_compile.args[1], rules, options: inputOf('rules_compile') };
}

/** Each query of paili.h, as `with_lists` in api_fuzz.c takes it. */
function writeQueries(set, ...lists) {
  const bytes = [0, 1, 2].flatMap((i) => [lists[i]?.length ?? 0, ...(lists[i] ?? [])]);
  write('api', set, [], ...Array.from({ length: 17 }, (_, kind) => [15 + kind, ...bytes, 1, 1]));
}

/** Plays on a little, then makes each of the table's calls in paili.h. */
function writeCalls(set, { seats }, action, random) {
  const setup = [random(255), 2, 0, random(2) * seats.length, 9, 30, 99, 200];
  const seat = random(seats.length);
  const calls = [1, 2, 3, 4, 9, 12, 13, 6, 7, 5].map((kind) => [kind, seat, 1]);
  write('api', set, setup, [0, random(200), random(200)], [11, seat, 240, ...action], ...calls);
}

function writeTiles(game, view, set) {
  const claimed = (view.pendingKong ?? view.lastDiscard)?.tile ?? view.hand[0];
  const tiles = view.hand.length % 3 === 2 ? view.hand : [...view.hand, claimed];
  const { melds, seen, voidSuit, offered } = game.contextOf(view);
  const context = encode(MjContextWire, { melds, seen, voidSuit, offered }, 'BAD_VIEW', 'context');
  write('tiles', set, tiles, context, [view.seq % 128, view.seat + 1, 0, 0], [claimed, 1]);
  writeQueries(set, view.hand, context);
}

function writeQuestions(game, view, action) {
  const set = compiled(() => game.rulesOf(view));
  if (game.contextOf) writeTiles(game, view, set);
  else {
    const last = view.last?.cards ?? [];
    write('cards', set, view.hand, action.cards ?? [], last, []);
    writeQueries(
      set,
      view.hand,
      view.last ? [0, 0, 0, 0, last.length, 0, ...last] : [],
      action.cards,
    );
  }
}

function writeRoom(game, driver, set, random) {
  const noise = (length) => Array.from({ length }, () => random(255));
  const pieces = random(2) ? driver.shuffledPieces(set.rules, random) : undefined;
  const options = { seed: noise(32), hands: 2, [driver.pieces]: pieces };
  const { seats } = set.rules.table(options).view('all');
  const balances = random(4) ? undefined : seats.map(() => random(50));
  let table = set.rules.table({ ...options, balances });
  const setup = inputOf('table_open');
  for (let count = 0; !table.finished; count++) {
    const seat = random.pick(table.waitingOn());
    const view = table.view(seat);
    const action = driver.pick(table.legalActions(seat), view, random);
    if (count === 0 || action.type === 'hu' || random(40) === 0) {
      table = game.restore(table.save());
      write('saves', set, inputOf('table_load'), noise(random(40)));
      game.checkAction(view, action);
      write('views', set, inputOf('view_load'), inputOf('view_check'), noise(3));
      write('actions', set, setup, noise(count), [0, ...inputOf('view_check')], [2, 0, 20]);
      writeCalls(set, view, inputOf('view_check'), random);
      if (view.hand.length) writeQuestions(game, view, action);
    }
    table.act(seat, action);
  }
  return table;
}

/** Shapes and fans that random games do not reach. */
function writeRareHands(mahjong) {
  const house = { value: 1, when: { roots: 1, selfDraw: false }, excludes: ['qidui'] };
  for (const wilds of [[], [31], [31, 0]]) {
    const options = { wilds, flowers: true, thirteenOrphans: true, fans: { house } };
    const set = compiled(() => mahjong.rules('standard', options));
    for (const text of RARE_HANDS) write('tiles', set, mahjong.parse(text), [], []);
  }
}

/** A condition as conditions_fuzz.c takes it. */
function packCondition(condition) {
  const bytes = MjConditionWire.pack(condition, 'condition');
  return bytes.map((byte) => (byte === MJ_CLAUSE_END ? MJ_CLAUSE_ALL - 1 : byte));
}

function writeConditions(set, outcome, hand, random) {
  for (let use = 0; use < 12; use++) {
    const when = randomCondition(random, []);
    const condition = packCondition(use % 4 > 1 && random(2) ? { payer: when } : when);
    write('conditions', set, [use, 0], condition, outcome, hand, [], [random(128), 1, 0, 0]);
  }
}

/** Hands under the payment options: their saves and views, and each outcome for `settle`. */
function writePayments(mahjong) {
  const driver = require('../js/mahjong/pay_driver');
  for (let room = 0; room < ROOMS; room++) {
    const random = seededRandom(room);
    const set = compiled(() => mixedRules(mahjong, driver, random));
    const { dealer, wilds, seats, result } = writeRoom(mahjong, driver, set, random).view('all');
    // A winner that stays in may have made kongs since.
    const meldsAtWin = (seat, hand) =>
      seats[seat].melds.slice(0, (set.rules.options.handSize + 1 - hand.length) / 3);
    set.rules.settle({
      ...{ dealer, wilds },
      seats: seats.map(({ stake, melds, hand, river, voidSuit }) => ({
        stake,
        melds,
        hand,
        river,
        voidSuit,
      })),
      wins: result.wins.slice(0, 1).map(({ seat, from, hand, tile }) => ({
        seat,
        from,
        hand,
        winTile: tile,
        melds: meldsAtWin(seat, hand),
      })),
      tallyFirsts: [],
    });
    const { input, args } = sent.paili_mahjong_settle;
    const outcome = input.slice(0, args[2]);
    write('outcomes', set, outcome);
    writeConditions(set, outcome, mahjong.parse(random.pick(RARE_HANDS)), random);
  }
}

/** Every preset, and the options that the usual driver leaves off. */
function writeRegionalRooms(mahjong) {
  const drivers = [require('../js/mahjong/flow_driver'), require('../js/mahjong/wild_driver')];
  mahjong.presets.forEach((preset, room) => {
    const random = seededRandom(room);
    const driver = drivers[room % drivers.length];
    writeRoom(
      mahjong,
      driver,
      compiled(() => mahjong.rules(preset)),
      random,
    );
    writeRoom(
      mahjong,
      driver,
      compiled(() => mixedRules(mahjong, driver, random)),
      random,
    );
  });
}

async function main() {
  spyOnExports();
  for (const name of readdirSync(join(__dirname, 'games')).map((file) => basename(file, '.c'))) {
    const driver = require(`../js/${name}/driver`);
    const game = (await require(`paili/${name}`).load())[name];
    if (name === 'mahjong') {
      writeRareHands(game);
      writePayments(game);
      writeRegionalRooms(game);
    }
    for (let room = 0; room < driver.presets.length + ROOMS; room++) {
      const random = seededRandom(room);
      const preset = driver.presets[room];
      const set = compiled(() => (preset ? game.rules(preset) : mixedRules(game, driver, random)));
      writeRoom(game, driver, set, random);
    }
  }
}

main();
