// One seeded workload over the whole API, which every backend on every host must answer alike.
// It runs inside the stand-ins, so it requires nothing and uses no global that they lack.

const MAHJONG_PRESETS = ['standard', 'hongzhong', 'xuezhan', 'xueliu', 'guangdong'];
const DOUDIZHU_PRESETS = ['classic', 'happy', 'laizi', 'tiandi'];

function createRandom(seed) {
  return (below) => {
    seed = (Math.imul(seed, 1664525) + 1013904223) >>> 0;
    return (seed >>> 8) % below;
  };
}

/** Draws from four copies of each of `kinds` numbers that start at `first`. */
function draw(random, count, first, kinds) {
  const pool = Array.from({ length: 4 * kinds }, (_, i) => first + (i >> 2));
  return Array.from({ length: count }, () => pool.splice(random(pool.length), 1)[0]);
}

function mahjongQueries({ mahjong }, random, note) {
  const ruleSets = MAHJONG_PRESETS.map((preset) => mahjong.rules(preset, { wilds: [] }));
  ruleSets.push(mahjong.rules('standard', { wilds: [0] }));
  ruleSets.push(mahjong.rules('standard', { wilds: [1, 5] }));
  for (const rules of ruleSets) {
    for (let i = 0; i < 12; i++) {
      // Hands of few kinds often win.
      const hand = draw(random, 14, 0, [7, 9, 18][i % 3]);
      const waiting = hand.slice(1);
      note(rules.canWin(hand), rules.shanten(hand), rules.arrange(hand), rules.sort(hand));
      note(rules.tingList(waiting), rules.outlook(waiting), rules.discardAdvice(hand));
      note(rules.claims(waiting, hand[0], { fromPrevious: true }));
      note(rules.score(hand, { winTile: hand[0], selfDraw: i % 2 === 0 }));
      note(mahjong.parse(mahjong.format(hand, ['mpsz', 'zh', 'unicode'][i % 3])));
    }
  }
}

function doudizhuQueries({ doudizhu }, random, note) {
  for (const wilds of [[], [5], [5, 9]]) {
    const rules = doudizhu.rules('classic', { wilds });
    for (let i = 0; i < 8; i++) {
      const hand = draw(random, 12, 3, 7 + (i % 7));
      const cards = hand.slice(0, 1 + random(6));
      note(rules.readings(cards), rules.classify(cards), rules.check(hand, cards, [4, 4]));
      note(rules.legalPlays(hand), rules.hints(hand, [3, 3]), doudizhu.format(rules.sort(hand)));
    }
  }
}

function eachPreset({ mahjong, doudizhu }, use) {
  for (const preset of MAHJONG_PRESETS) use(mahjong, mahjong.rules(preset));
  for (const preset of DOUDIZHU_PRESETS) use(doudizhu, doudizhu.rules(preset));
}

function playRandomly(game, table, random, note) {
  const [seat] = table.waitingOn();
  const actions = table.legalActions(seat);
  const action = actions.find(({ type }) => type === 'hu') || actions[random(actions.length)];
  if (random(16) === 0) note(table.view(seat), game.checkAction(table.view(seat), action));
  note(table.act(seat, { type: 'gang', tile: 41 }), table.act(seat, action));
}

function tables(paili, random, note, { insecureSeed }) {
  eachPreset(paili, (game, rules) => {
    let table = rules.table({ seed: insecureSeed(random(1000)) });
    const firstView = table.view(1);
    for (let move = 0; !table.finished; move++) {
      if (move === 10) table = game.restore(table.save());
      playRandomly(game, table, random, note);
    }
    note(table.events(1, firstView.seq).reduce((view, e) => game.applyEvent(view, e), firstView));
    const replay = game.replay(table.record());
    note(Array.from(table.save()), table.record(), replay.at(replay.length));
  });
}

function bots(paili, random, note, { insecureSeed }) {
  eachPreset(paili, (game, rules) => {
    const table = rules.table({ seed: insecureSeed(random(1000)) });
    for (let move = 0; move < 24 && !table.finished; move++) {
      const [seat] = table.waitingOn();
      const view = table.view(seat);
      if (move === 23) {
        // A whole search takes seconds with no JIT.
        const thought = rules.bot({ level: 'hard', seed: move }).think(view);
        note(thought.step(), thought.step(), thought.best());
      }
      const ranking = rules.bot({ level: ['normal', 'easy'][move % 2], seed: move }).rank(view);
      note(ranking, table.act(seat, ranking[0].action));
    }
  });
}

function mistakes({ mahjong, doudizhu }, random, note) {
  const calls = [
    () => mahjong.rules().canWin([257, 1]),
    () => mahjong.rules().shanten([1, 1, 1, 1, 1]),
    () => mahjong.rules('hongzong'),
    () => mahjong.parse('12x'),
    () => doudizhu.rules().classify([NaN]),
  ];
  for (const call of calls) {
    try {
      note(call());
    } catch (error) {
      note(error.name, error.code, error.message);
    }
  }
}

const PARTS = { mahjongQueries, doudizhuQueries, tables, bots, mistakes };

/** Returns, for each part, how many answers it got and their FNV-1a hash. */
function workload(paili, library) {
  const hashes = {};
  for (const [name, part] of Object.entries(PARTS)) {
    let hash = 0x811c9dc5;
    let count = 0;
    const note = (...answers) => {
      const text = JSON.stringify(answers);
      for (let i = 0; i < text.length; i++) hash = Math.imul(hash ^ text.charCodeAt(i), 0x1000193);
      count += answers.length;
    };
    part(paili, createRandom(2024), note, library);
    hashes[name] = `${count} answers, ${(hash >>> 0).toString(16)}`;
  }
  return hashes;
}

/** Loads the library and says, as JSON, what it runs on and what it answers. */
function report(library, options) {
  return library.load(options).then((paili) =>
    JSON.stringify({
      backend: paili.backend,
      buildId: paili.buildId,
      hashes: workload(paili, library),
    }),
  );
}

module.exports = { report };
