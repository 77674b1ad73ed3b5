/** Agreement with the sets of plays that other projects publish. */
const { readFileSync } = require('node:fs');
const { join } = require('node:path');
const { load } = require('paili');
const { createReference, keyOf, nameOf } = require('./reference');
const { LOOSEST } = require('./support');

const folder = process.env.PAILI_REFERENCE_DATA;
const withData = folder ? test : test.skip;

const TYPE_NAMES = {
  solo: 'single',
  trio_solo: 'trioSingle',
  trio_pair: 'trioPair',
  solo_chain: 'straight',
  pair_chain: 'pairChain',
  trio_chain: 'plane',
  trio_solo_chain: 'planeSingles',
  trio_pair_chain: 'planePairs',
  four_two_solo: 'fourSingles',
  four_two_pair: 'fourPairs',
};

let doudizhu;
beforeAll(async () => ({ doudizhu } = await load()));

function publishedReadings(source) {
  const rows = readFileSync(join(folder, source, 'plays.tsv'), 'utf8')
    .trim()
    .split('\n');
  return rows.slice(1).map((row) => {
    const [cards, kind, rank] = row.split('\t');
    const [, name, length = 1] = /^(.*?)(?:_(\d+))?$/.exec(kind);
    const type = TYPE_NAMES[name] ?? name;
    const lowest = type === 'rocket' ? 16 : Number(rank) + 3;
    return `${keyOf(doudizhu.parse(cards))} ${type} ${lowest} ${length}`;
  });
}

/** The readings of every set of cards that any kicker option allows. */
function allReadings(rules) {
  const { plays } = createReference(doudizhu.rules('classic', LOOSEST).options);
  const sets = new Map(plays.map(({ cards }) => [keyOf(cards), cards]));
  return [...sets].flatMap(([key, cards]) =>
    rules.readings(cards).map((play) => `${key} ${nameOf({ ...play, bomb: '' })}`.trim()),
  );
}

withData.each([
  ['rlcard', {}],
  ['onestraw', LOOSEST],
])('the readings are exactly those of %s', (source, options) => {
  const ours = allReadings(doudizhu.rules('classic', options));
  expect(ours.sort().join('\n')).toBe(publishedReadings(source).sort().join('\n'));
});

test.each([
  [{}, 27471],
  [{ kickerRepeats: 1 }, 12654],
  [{ adjacentTrioKickers: true, fourWithTwo: false }, 26053],
  [LOOSEST, 34152],
])('%j has %i readings', (options, count) => {
  expect(allReadings(doudizhu.rules('classic', options)).length).toBe(count);
});
