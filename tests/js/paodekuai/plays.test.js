/** Worked examples of the patterns, the hints, and bad input. The examples are model-labelled. */
const { explain, load } = require('paili/paodekuai');
const { codeThrownBy } = require('../table/play');
const { nameOf, packOf, ranksOf, textOf } = require('./support');

let paodekuai, classic;
beforeAll(async () => {
  ({ paodekuai } = await load());
  classic = paodekuai.rules();
});

test.each([
  ['3344', false, {}, 'pairChain:3:2'],
  ['JQKA2', false, {}, ''],
  ['55567', false, {}, 'trioTwo:5'],
  ['5556', false, {}, ''],
  ['555', false, {}, ''],
  ['5556', true, {}, 'trioTwo:5'],
  ['555', true, {}, 'trioTwo:5'],
  ['555666789T', false, {}, 'plane:5:2'],
  ['55566678', false, {}, ''],
  ['55566678', true, {}, 'plane:5:2'],
  ['3334445556', false, {}, 'plane:4:2 plane:3:2'],
  ['333444555', true, {}, 'plane:3:3 plane:4:2 plane:3:2'],
  ['333444555666777', true, {}, 'plane:3:5 plane:4:4 plane:3:4 plane:5:3 plane:4:3 plane:3:3'],
  ['7777345', false, { fourThree: true }, 'fourThree:7'],
  ['7777345', false, {}, ''],
  ['99923', false, {}, 'trioTwo:9'],
  ['3333', true, {}, 'bomb:3'],
  ['33334', false, {}, 'trioTwo:3'],
  ['33334', false, { fourthCardKickers: false }, ''],
  ['33334', false, { fourthCardKickers: false, fourOne: true }, 'fourOne:3'],
  ['AAA', true, { acesBomb: true }, 'bomb:A'],
  ['34567', false, { shortestStraight: 6 }, ''],
  ['5556', false, { shortAnyTime: true }, 'trioTwo:5'],
])('%s, whole: %s, with %j reads as "%s"', (cards, whole, options, names) => {
  const readings = classic.with(options).readings(ranksOf(cards), { whole });
  expect(readings.map(nameOf).join(' ')).toBe(names);
});

test.each([
  ['555679', '55567', '444AA', {}, undefined],
  ['88883', '8888', '7777345', { fourThree: true }, undefined],
  ['999', '999', '55567', {}, undefined],
  ['999', '999', '55567', { shortTrioFollows: false }, 'NOT_A_PATTERN'],
  ['999', '999', '', { shortTrioLeads: false }, 'NOT_A_PATTERN'],
  ['99934', '999', '55567', { shortAnyTime: true }, 'WRONG_PATTERN'],
  ['AAA3', 'AAA', 'KKKK', { acesBomb: true }, undefined],
  ['KKKK3', 'KKKK', 'AAA', { acesBomb: true }, 'TOO_LOW'],
  ['34444', '44', '', { splitBombs: false }, 'SPLITS_BOMB'],
  ['599K', '9', '', { nextHasOne: true }, 'MUST_PLAY_HIGHEST'],
  ['5KKKK', '5', '', { nextHasOne: true, splitBombs: false }, undefined],
  ['34', '5', '', {}, 'NOT_HELD'],
  ['32', '22', '', {}, 'NOT_HELD'],
])('from %s, %s on "%s" with %j gives %s', (hand, cards, last, options, code) => {
  const answer = classic
    .with(options)
    .check(ranksOf(hand), ranksOf(cards), last ? ranksOf(last) : null);
  expect([answer.ok, answer.code]).toEqual([!code, code]);
});

test.each([
  ['♥3 3', ['♥3', '♥3 3']],
  ['♠3 ♥3 3', ['♥3', '♠3 ♥3', '♠3 ♥3 3']],
])('each play from %s holds the opening card once', (hand, plays) => {
  const [openingCard] = paodekuai.parse('♥3');
  const listed = classic.with({ openingCard }).legalPlays(paodekuai.parse(hand));
  expect(listed.map(({ cards }) => paodekuai.format(cards))).toEqual(plays);
});

test('before a seat with one card, the only single is the highest', () => {
  const plays = classic.with({ nextHasOne: true }).legalPlays(ranksOf('599K'));
  expect(plays.map(({ cards }) => textOf(cards))).toEqual(['K', '99']);
});

test.each([
  ['45678 Q', '3', {}, 'Q'],
  ['55 9 KK', '4', {}, '9'],
  ['6666 9 3', '5', {}, '9'],
  ['34567 999 JQ', '88834', {}, '999JQ'],
  ['444 555 6', '', {}, '4445556'],
  ['599K', '4', { nextHasOne: true, oneCardRule: 'liable' }, 'K'],
])('the first hint from %s on "%s" with %j is %s', (hand, last, options, cards) => {
  const [hint] = classic.with(options).hints(ranksOf(hand), last ? ranksOf(last) : null);
  expect(textOf(hint.cards)).toBe(cards);
});

test.each([
  ['BAD_CARD', () => classic.classify([16])],
  ['BAD_CARD', () => classic.classify([259])],
  ['BAD_CARD', () => classic.hints('345')],
  ['BAD_CARD', () => classic.legalPlays([3], [3, 5])],
  ['TOO_MANY_COPIES', () => classic.classify([15, 15])],
  ['TOO_MANY_COPIES', () => classic.sort([35, 35])],
  ['TOO_MANY_COPIES', () => paodekuai.rules('fifteen').classify([14, 14])],
  ['BAD_HAND_SIZE', () => classic.legalPlays(packOf(16).slice(0, 17))],
  ['BAD_HAND_SIZE', () => classic.classify(new Array(1e6))],
  ['BAD_NOTATION', () => paodekuai.parse('34x')],
  ['BAD_OPTION', () => classic.classify([3], { hole: true })],
  ['BAD_OPTION', () => classic.classify([3], { whole: 1 })],
  ['BAD_OPTION', () => classic.with({ players: 4 })],
  ['BAD_OPTION', () => classic.with({ openingCard: 3 })],
  ['BAD_OPTION', () => classic.with({ playOpeningCard: 'everyHand' })],
  ['BAD_OPTION', () => classic.with({ playOpeningCard: 'firstHand', firstLead: 'random' })],
  ['BAD_OPTION', () => paodekuai.rules('fifteen', { acesBomb: true })],
])('mistake %#: %s', (code, call) => {
  expect(codeThrownBy(call)).toBe(code);
});

test("each of the game's own refusals has a text of its own in both languages", () => {
  const codes = ['MUST_BEAT', 'MUST_PLAY_HIGHEST', 'MUST_PLAY_OPENING_CARD', 'SPLITS_BOMB'];
  for (const language of ['zh', 'en']) {
    const texts = [...codes, 'TOO_LOW', 'BAD_CARD'].map((code) => explain(code, language));
    expect(new Set(texts).size).toBe(texts.length);
  }
});
