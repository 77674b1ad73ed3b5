/** Dou Dizhu queries, on seeded deals with suits. */
import assert from 'node:assert/strict';
import { classifyByMap } from './doudizhu_peer.mjs';
import { duration, race, seededRandom, shuffled } from './measure.mjs';

const HANDS = 20000;
const DECK = Array.from({ length: 54 }, (_, i) =>
  i < 52 ? 3 + (i % 13) + 32 * (1 + (i % 4)) : i - 36,
);

const copyPlays = (plays) =>
  plays.map(({ type, rank, length, cards }) => ({ type, rank, length, cards: cards.slice() }));

/** A legal play from each hand, shuffled. One in four has a card changed, as a player's slip. */
function selections(rules, hands, random) {
  return hands.map((hand, i) => {
    const plays = rules.legalPlays(hand);
    const cards = shuffled(plays[random(plays.length)].cards, random);
    if (i % 4 === 0) cards[0] = hand.find((card) => !cards.includes(card)) ?? cards[0];
    return cards;
  });
}

function benchClassify(rules, inputs, report) {
  const brief = (play) => play && [play.type, play.rank, play.length];
  for (const cards of inputs)
    assert.deepEqual(brief(classifyByMap(cards)), brief(rules.classify(cards)));
  const times = race({
    ours: [inputs, (cards) => rules.classify(cards)],
    map: [inputs, classifyByMap],
  });
  report.faster('classify', times.ours, 'sort and Map', times.map, 3);
}

function benchLegalPlays(rules, hands, report) {
  // The copy goes round a few results, scaled by their length, so that cache misses do not slow it.
  const few = hands.slice(0, 200).map((hand) => rules.legalPlays(hand));
  const results = hands.map((_, i) => few[i % few.length]);
  const times = race({
    ours: [hands, (hand) => rules.legalPlays(hand)],
    copy: [results, copyPlays],
  });
  const listed = hands.reduce((sum, hand) => sum + rules.legalPlays(hand).length, 0);
  const copied = results.reduce((sum, plays) => sum + plays.length, 0);
  const copy = (times.copy * listed) / copied;
  report.within('legalPlays, 20 cards', times.ours, 'copying its result', copy, 3);
}

function benchHints(rules, hands, lasts, report) {
  const times = race(
    {
      lead: [hands, (hand) => rules.hints(hand)],
      follow: [hands, (hand, i) => rules.hints(hand, lasts[i])],
    },
    3,
  );
  report.figure(
    'hints, 20 cards',
    `${duration(times.lead)} to lead, ${duration(times.follow)} to follow`,
  );
}

function benchEightWilds(doudizhu, report) {
  const hand = doudizhu.parse('33332222 456789TJQKAB');
  const rules = doudizhu.rules('tiandi', { wilds: [3, 15] });
  const times = race({
    plays: [[hand], (cards) => rules.legalPlays(cards)],
    hints: [[hand], (cards) => rules.hints(cards)],
  });
  const count = rules.legalPlays(hand).length;
  report.figure('legalPlays, eight wilds', `${duration(times.plays)} for ${count} plays`);
  report.figure('hints, eight wilds', duration(times.hints));
}

export async function run({ paili, report }) {
  const { doudizhu } = await paili.load();
  const rules = doudizhu.rules('classic');
  const random = seededRandom(1);
  const hands = Array.from({ length: HANDS }, () => shuffled(DECK, random).slice(0, 20));
  const chosen = selections(rules, hands, random);
  benchClassify(rules, chosen, report);
  benchLegalPlays(rules, hands, report);
  const lasts = chosen.map((cards) => rules.classify(cards) ?? rules.classify([cards[0]]));
  benchHints(rules, hands, lasts.reverse(), report);
  benchEightWilds(doudizhu, report);
}
