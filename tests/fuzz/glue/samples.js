/**
 * Sound calls of a game's whole API, from rooms that are played here. A sample is:
 *
 *   name    such as 'rules.canWin'
 *   on()    the object that has the call
 *   args    plain values
 *   seal    optional: makes the real arguments of those, so that a mutant has a valid checksum
 */
const { insecureSeed } = require('paili');
const { randomFan, randomWin } = require('../../js/mahjong/random_language');
const { joinSave, sealRecord, sealSave, splitSave } = require('../../js/table/forge');
const { mixedRules, nextStep, seededRandom } = require('../../js/table/play');

const DRIVERS = {
  mahjong: ['driver', 'pay_driver', 'flow_driver', 'wild_driver'],
  doudizhu: ['driver', 'driver'],
  paodekuai: ['driver', 'driver'],
  guandan: ['driver'],
};
const TEXTS = {
  mahjong: ['123m456s789p11z 12f', '一二三万 幺鸡 红中，东风', '🀇🀈🀉 1w2t3b'],
  cards: ['3456789TJQKA2BR', '♠3 ♥10 小王 大王', '对3 三带 王炸', '3♠ 4♥ 黑桃A'],
};
const bodyOf = (packet) => [...packet.slice(0, -4)];
const sealPacket = (body, ...rest) => [sealSave(body), ...rest];

/** `add(owner, on, { call: args })`, where `on` is an object or makes a fresh one. */
function createSamples() {
  const samples = [];
  function add(owner, on, calls, seal) {
    for (const [call, args] of Object.entries(calls)) {
      const make = typeof on === 'function' ? on : () => on;
      samples.push({ name: `${owner}.${call}`, call, on: make, args, seal });
    }
  }
  return { samples, add };
}

function addNotation(add, game, name) {
  for (const text of TEXTS[name] ?? TEXTS.cards) add('game', game, { parse: [text] });
  const pieces = game.parse(name === 'mahjong' ? '123m55s7z' : '♠3 ♥4 ♣A B');
  const codec = game.codec('hex');
  const codes = codec.encode(pieces);
  const table = Array.from({ length: name === 'mahjong' ? 34 : 54 }, (_, i) => `c${i}`);
  add('game', game, { format: [pieces, 'zh'], suitOf: [pieces[0]], rankOf: [pieces[0]] });
  add('game', game, { codec: [table] });
  add('codec', codec, { encode: [pieces], decode: [codes] });
  if (name !== 'mahjong') return;
  add('game', game, { toCounts: [pieces], fromCounts: [game.toCounts(pieces)] });
  add('codec', codec, {
    decodeCounts: [{ 1: 2, 17: 1 }],
    decodeContext: [{ chi: [1], peng: [17], concealed: [33], voidSuitOf: 2 }],
  });
}

function addTileQueries(add, game, view, random) {
  const rules = game.rulesOf(view);
  const context = game.contextOf(view);
  const { melds, voidSuit } = context;
  const full = view.hand.length % 3 === 2 ? view.hand : [...view.hand, view.hand[0]];
  const waiting = full.slice(1);
  const won = game.parse('123456789m234s55p');
  add('game', game, { contextOf: [view] });
  add('rules', rules, {
    ...{ canWin: [full, { melds, voidSuit }], tingList: [waiting, { melds, voidSuit }] },
    ...{ shanten: [full, { melds }], sort: [full] },
    ...{ outlook: [waiting, context], discardAdvice: [full, context] },
    ...{ claims: [waiting, full[0], context], kongs: [full, context] },
  });
  add('rules', game.rules(random.pick(['guobiao', 'hongkong'])), {
    arrange: [won, { melds: [] }],
    score: [won, randomWin(random, won, { melds: [] })],
  });
}

function addCardQueries(add, game, view, action) {
  const { hand, last } = view;
  const cards = action.cards ?? hand.slice(0, 1);
  add('game', game, { unseen: [view] });
  add('rules', game.rulesOf(view), {
    ...{ readings: [cards], classify: [cards], canBeat: [cards, last], sort: [hand] },
    ...{ check: [hand, cards, last], legalPlays: [hand.slice(-9), last], hints: [hand, last] },
    arrange: [hand],
    solve: [[hand.slice(0, 2), hand.slice(2, 5)], 0, null, { work: 500, conceded: 0 }],
  });
}

function addMoment(add, game, table, { seat, action, prompt }, before) {
  const view = table.view(seat);
  const save = table.save();
  const seq = Math.max(0, view.seq - 4);
  const packet = bodyOf(game.packAction(action));
  const fresh = () => game.restore(save);
  add('table', fresh, {
    ...{ act: [seat, action, { prompt, at: 1 }], abort: [{ settle: true }], topUp: [seat, 5] },
    ...{ legalActions: [seat], defaultAction: [seat] },
    ...{ view: [seat], packView: [seat], events: [seat, seq], packEvents: [seat, seq] },
  });
  add('table', fresh, { act: [seat, packet] }, (who, body) => [who, sealSave(body)]);
  add('game', game, { checkAction: [view, action], rulesOf: [view], packAction: [action] });
  add('game', game, { unpackView: [bodyOf(table.packView(seat))] }, sealPacket);
  add('game', game, { unpackEvents: [bodyOf(table.packEvents(seat, seq))] }, sealPacket);
  const { options, ...bytes } = splitSave(save);
  add('game', game, { restore: [{ ...bytes, options: JSON.parse(options) }] }, (parts) => [
    joinSave({ ...parts, options: JSON.stringify(parts.options) }),
  ]);
  add('bot', game.rulesOf(view).bot({ level: 'easy' }), {
    ...{ choose: [view], rank: [view], think: [view] },
  });
  let folded = before;
  for (const event of table.events('all', before.seq)) {
    add('game', game, { applyEvent: [folded, event] });
    folded = game.applyEvent(folded, event);
  }
}

function outcomeOf({ dealer, wilds, seats, result }) {
  return {
    ...{ dealer, wilds, tallyFirsts: [] },
    seats: seats.map(({ stake, melds, hand, river }) => ({ stake, melds, hand, river })),
    wins: result.wins.map(({ seat, from, hand, tile }) => ({ seat, from, hand, winTile: tile })),
  };
}

function addRoom(add, game, driver, random) {
  const rules = mixedRules(game, driver, random);
  const { seats } = rules.table({ seed: insecureSeed(1) }).view('all');
  const setup = { seed: insecureSeed(random(99)), dealer: 1, balances: seats.map(() => 500) };
  const deals = [{ hands: seats.map(({ hand }) => hand.slice(0, 3)) }];
  const table = rules.table(setup);
  add('game', game, { rules: [undefined, rules.options], form: [game.presets[0], 'en'] });
  add('rules', rules, { with: [{}], describe: ['en'], bot: [{ level: 'easy', seed: 1 }] });
  add('rules', rules, { table: [{ ...setup, hands: 2, deals }] });
  add('rules', rules, {
    table: [{ ...setup, [driver.pieces]: driver.shuffledPieces(rules, random) }],
  });
  for (let count = 0, before = table.view('all'); !table.finished; count++) {
    const step = nextStep(table, driver, random);
    const view = table.view(step.seat);
    if (count % 20 === 1) addMoment(add, game, table, step, before);
    if (count % 20 === 10 && view.hand.length) {
      if (game.contextOf) addTileQueries(add, game, view, random);
      else addCardQueries(add, game, view, step.action);
    }
    before = table.view('all');
    table.act(step.seat, step.action);
  }
  add('game', game, { replay: [table.record()] }, (record) => [sealRecord(record)]);
  add('table', table, { record: [{ hand: 1 }] });
  add('replay', game.replay(table.record()), { at: [3] });
  if (rules.settle) add('rules', rules, { settle: [outcomeOf(table.view('all'))] });
}

/** The presets' own files, and fans that use the whole language of conditions. */
function addMahjongOptions(add, game, random) {
  for (const preset of game.presets) {
    add('game', game, { rules: ['standard', require(`paili/presets/${preset}.json`)] });
    add('rules', game.rules(), { with: [{ fans: { own: randomFan(random, []) } }] });
  }
}

function samplesOf(game, name) {
  const { samples, add } = createSamples();
  const random = seededRandom(1);
  addNotation(add, game, name);
  for (const driver of DRIVERS[name])
    addRoom(add, game, require(`../../js/${name}/${driver}`), random);
  if (name === 'mahjong') addMahjongOptions(add, game, random);
  return samples.filter(({ on, call }) => on()[call]);
}

/** The same questions for `paili/lite`, which plays no room to draw them from. */
function liteSamplesOf(game, name) {
  const { samples, add } = createSamples();
  addNotation(add, game, name);
  if (name === 'mahjong') {
    const rules = game.rules('hongzhong');
    const full = game.parse('12345m234s55p7z');
    const context = { melds: [{ type: 'peng', tiles: [8, 8, 8] }], voidSuit: null };
    const seen = { ...context, seen: [1, 2] };
    add('rules', rules, { canWin: [full, context], shanten: [full, context], sort: [full] });
    add('rules', rules, { tingList: [full.slice(1), context], arrange: [full, context] });
    add('rules', rules, { outlook: [full.slice(1), seen], discardAdvice: [full, seen] });
  } else {
    const rules = game.rules('laizi', { wilds: [5] });
    const [hand, cards, last] = ['3445556789', '44', '33'].map((text) => game.parse(text));
    add('rules', rules, { readings: [cards], classify: [cards], canBeat: [cards, last] });
    add('rules', rules, { check: [hand, cards, last], legalPlays: [hand, last], sort: [hand] });
    add('rules', rules, { hints: [hand, rules.classify(last)] });
  }
  add('game', game, { rules: [undefined, game.rules().options] });
  add('rules', game.rules(), { with: [{}] });
  return samples.filter(({ on, call }) => on()[call]);
}

module.exports = { liteSamplesOf, samplesOf };
