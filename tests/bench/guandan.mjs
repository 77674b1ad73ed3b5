/** Guandan queries and bots, on seeded deals. */
import assert from 'node:assert/strict';
import { createRequire } from 'node:module';
import { benchLegalPlays, selections } from './cards.mjs';
import { classifyByMap } from './guandan_peer.mjs';
import { duration, race, seededRandom, shuffled } from './measure.mjs';

const HANDS = 3000;
const LEVEL = 7;
const WILD = LEVEL + 64;
const PACK = Array.from({ length: 54 }, (_, i) =>
  i < 52 ? 3 + (i % 13) + 32 * (1 + (i % 4)) : i - 36,
);
const DECK = [...PACK, ...PACK];

function copyPlay({ type, rank, length, cards, as }) {
  const play = { type, rank, length, cards: cards.slice() };
  if (as) play.as = as.slice();
  return play;
}

function handWith(wilds, random) {
  const naturals = shuffled(DECK, random).filter((card) => card !== WILD);
  return shuffled([...Array(wilds).fill(WILD), ...naturals].slice(0, 27), random);
}

function benchClassify(rules, inputs, report) {
  const brief = (play) => play && [play.type, play.rank];
  for (const cards of inputs) {
    assert.deepEqual(brief(classifyByMap(cards, LEVEL)), brief(rules.classify(cards)), `${cards}`);
  }
  const times = race({
    ours: [inputs, (cards) => rules.classify(cards)],
    map: [inputs, (cards) => classifyByMap(cards, LEVEL)],
  });
  report.faster('classify', times.ours, 'sort and Map', times.map, 3);
}

function benchAdvice(rules, hands, report) {
  const views = hands.slice(0, 30).map((_, n) => {
    const table = rules.table({ seed: Array(32).fill(n + 1) });
    return table.view(table.waitingOn()[0]);
  });
  const [normal, hard] = ['normal', 'hard'].map((level) => rules.bot({ level }));
  const times = race(
    {
      'arrange, 27 cards': [hands, (hand) => rules.arrange(hand)],
      'hints, 27 cards, to lead': [hands, (hand) => rules.hints(hand)],
      'normal bot, first lead': [views, (view) => normal.choose(view)],
      'hard bot, first lead': [views, (view) => hard.choose(view)],
    },
    3,
  );
  for (const [name, time] of Object.entries(times)) report.figure(name, duration(time));
}

export async function run({ report }) {
  const { guandan } = await createRequire(import.meta.url)('../../build/package/guandan').load();
  const rules = guandan.rules('standard', { level: LEVEL });
  const random = seededRandom(1);
  const dealt = Array.from({ length: 20000 }, () => shuffled(DECK, random).slice(0, 27));
  benchClassify(rules, selections(rules, dealt, random), report);
  for (const wilds of [0, 1, 2]) {
    const hands = Array.from({ length: HANDS }, () => handWith(wilds, random));
    const copy = (plays) => plays.map(copyPlay);
    benchLegalPlays(rules, hands, report, 2.5, { copy, note: `, ${wilds} wild` });
  }
  benchAdvice(rules, dealt.slice(0, 300), report);
}
