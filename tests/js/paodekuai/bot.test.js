const { insecureSeed, load } = require('paili/paodekuai');
const { judgeOf, lateViews, possibleDeals, ranksOf, slowSolver } = require('../slow_endgame');
const { mixedRules, seededRandom } = require('../table/play');
const driver = require('./driver');
const { playMoves, tableOf, textOf } = require('./support');

const LEVELS = ['easy', 'normal', 'hard'];

let paodekuai;
beforeAll(async () => ({ paodekuai } = await load()));

test.each(LEVELS)('%s ranks only legal actions, best first, under any rules', (level) => {
  for (let seed = 0; seed < 12; seed++) {
    const rules = mixedRules(paodekuai, driver, seededRandom(seed));
    const table = rules.table({ seed: insecureSeed(seed), hands: 2 });
    const bot = rules.bot({ level, seed });
    expect(bot.rank(table.view('spectator'))).toEqual([]);
    while (!table.finished) {
      const view = table.view(table.waitingOn()[0]);
      const ranking = bot.rank(view);
      const scores = ranking.map(({ score }) => score);
      expect(scores).toEqual([...scores].sort((a, b) => b - a));
      expect(ranking.filter(({ action }) => !paodekuai.checkAction(view, action).ok)).toEqual([]);
      expect(table.act(view.seat, ranking[0].action)).toEqual({ ok: true });
    }
  }
});

test('thoughts that take turns reach what choose does', () => {
  const rules = paodekuai.rules();
  const bot = rules.bot({ level: 'hard' });
  const views = [1, 2, 3].map((seed) => {
    const table = rules.table({ seed: insecureSeed(seed) });
    return table.view(table.waitingOn()[0]);
  });
  const thoughts = views.map((view) => bot.think(view));
  let rounds = 0;
  while (thoughts.filter((thought) => !thought.step()).length) rounds++;
  expect(rounds).toBeGreaterThan(1);
  expect(thoughts.map((thought) => thought.best())).toEqual(views.map((view) => bot.choose(view)));
});

describe.each(LEVELS.slice(1))('%s', (level) => {
  function choiceAfter(hands, script) {
    const rules = paodekuai.rules('classic', { mustBeat: false, firstLead: 'dealer' });
    const table = playMoves(tableOf(rules, hands), script);
    return textOf(rules.bot({ level }).choose(table.view(table.waitingOn()[0])).cards);
  }

  test('goes out in one play where it can', () => {
    expect(choiceAfter(['3456789TJQKA 555 7'], '3456789TJQKA - -')).toBe('5557');
  });

  test('counts the cards: with the 2 gone it leads its ace, and then goes out', () => {
    expect(choiceAfter(['3456789TJQKA 2 A 44'], '3456789TJQKA - - 2 - -')).toBe('A');
  });
});

test.each([true, false])('hard misses no sure way out, with mustBeat %s', (mustBeat) => {
  const rules = paodekuai.rules('classic', { mustBeat });
  const [free, bound] = [false, true].map((nextHasOne) => rules.with({ nextHasOne }));
  function movesOf({ hands, turn, last }) {
    const plays = (hands[(turn + 1) % 3].length > 1 ? free : bound).legalPlays(hands[turn], last);
    return last && !(mustBeat && plays.length) ? [...plays, null] : plays;
  }
  const hard = rules.bot({ level: 'hard' });
  const missed = [];
  for (let seed = 0, found = 0; found < 40; seed++) {
    for (const view of lateViews(rules.table({ seed: insecureSeed(seed) }), rules.bot(), 12)) {
      const playOf = ({ cards }) => free.check(ranksOf(view.hand), ranksOf(cards), view.last).play;
      const winsAfter = slowSolver(movesOf, (seat) => seat === view.seat);
      const deals = possibleDeals(view, paodekuai.unseen(view));
      const isSure = judgeOf(deals, movesOf, winsAfter, playOf);
      if (!isSure) continue;
      found++;
      const [best] = hard.rank(view);
      if (!isSure(best.action) || best.score < 1) missed.push(view);
    }
  }
  expect(missed).toEqual([]);
});
