/** The queries of a card game with one pack. */
import assert from 'node:assert/strict';
import { duration, race, shuffled } from './measure.mjs';

const copyPlays = (plays) =>
  plays.map(({ type, rank, length, cards }) => ({ type, rank, length, cards: cards.slice() }));

/** A legal play from each hand, shuffled. One in four has a card changed, as a player's slip. */
export function selections(rules, hands, random) {
  return hands.map((hand, i) => {
    const plays = rules.legalPlays(hand);
    const cards = shuffled(plays[random(plays.length)].cards, random);
    if (i % 4 === 0) cards[0] = hand.find((card) => !cards.includes(card)) ?? cards[0];
    return cards;
  });
}

function benchClassify(rules, inputs, report, classifyByMap) {
  const brief = (play) => play && [play.type, play.rank, play.length];
  for (const cards of inputs)
    assert.deepEqual(brief(classifyByMap(cards)), brief(rules.classify(cards)));
  const times = race({
    ours: [inputs, (cards) => rules.classify(cards)],
    map: [inputs, classifyByMap],
  });
  report.faster('classify', times.ours, 'sort and Map', times.map, 3);
}

export function benchLegalPlays(
  rules,
  hands,
  report,
  target,
  { copy = copyPlays, note = '' } = {},
) {
  // The copy goes round a few results, scaled by their length, so that cache misses do not slow it.
  const few = hands.slice(0, 200).map((hand) => rules.legalPlays(hand));
  const results = hands.map((_, i) => few[i % few.length]);
  const times = race({
    ours: [hands, (hand) => rules.legalPlays(hand)],
    copy: [results, copy],
  });
  const listed = hands.reduce((sum, hand) => sum + rules.legalPlays(hand).length, 0);
  const copied = results.reduce((sum, plays) => sum + plays.length, 0);
  const copying = (times.copy * listed) / copied;
  report.within(
    `legalPlays, ${hands[0].length} cards${note}`,
    times.ours,
    'copying its result',
    copying,
    target,
  );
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
    `hints, ${hands[0].length} cards`,
    `${duration(times.lead)} to lead, ${duration(times.follow)} to follow`,
  );
}

/** `copyTarget` is how many times as long as copying its result `legalPlays` may take. */
export function benchQueries({ rules, hands, random, report, classifyByMap, copyTarget }) {
  const chosen = selections(rules, hands, random);
  benchClassify(rules, chosen, report, classifyByMap);
  benchLegalPlays(rules, hands, report, copyTarget);
  const lasts = chosen.map((cards) => rules.classify(cards) ?? rules.classify([cards[0]]));
  benchHints(rules, hands, lasts.reverse(), report);
}
