/** `rules.settle` pays what a table pays, and names what it cannot pay. */
const { load } = require('paili');
const { mixedRules, nextStep, seededRandom } = require('../table/play');
const driver = require('./pay_driver');
const { EVERY_PRESET } = require('./presets');
const { byBot, compareRoom } = require('./settle_room');

const SCALE = Number(process.env.PAILI_ROOMS ?? 1);

let mahjong;
beforeAll(async () => ({ mahjong } = await load()));

describe('on random hands it equals the table', () => {
  test.each(EVERY_PRESET)(
    '%s',
    (preset) => {
      const rules = mahjong.rules(preset);
      const seen = new Set();
      compareRoom(mahjong, rules, { seed: 1, hands: 12 * SCALE, choose: byBot(rules), seen });
      expect(seen).toContain('win');
    },
    60000 * SCALE,
  );

  test(
    'under mixed options',
    () => {
      const seen = new Set();
      for (let seed = 0; seed < 80 * SCALE; seed++) {
        const random = seededRandom(seed);
        const rules = mixedRules(mahjong, driver, random);
        const choose = (table) => nextStep(table, driver, random);
        compareRoom(mahjong, rules, { seed, hands: 2, choose, seen });
      }
      expect([...seen]).toEqual(
        expect.arrayContaining(['win', 'kong', 'tally', 'refund', 'notReady']),
      );
    },
    60000 * SCALE,
  );
});

describe('bad input', () => {
  const HAND = [0, 1, 2, 3, 4, 5, 6, 7, 8, 12, 13, 17, 17, 14];
  const win = (more) => ({ seat: 1, from: 2, hand: HAND, ...more });
  const firstSeat = (seat) => [seat, {}, {}, {}];
  const kong = (more) => firstSeat({ melds: [{ type: 'gang', tiles: [20, 20, 20, 20], ...more }] });
  const TALLY = { tally: { value: 1, tiles: '1s', rivers: true, first: 3 } };
  const KONGS = { kongPay: { claimed: 1 } };

  test.each([
    [{}, null, 'outcome must be an object'],
    [{}, { win: [] }, 'unknown key "win" in outcome'],
    [{}, { wins: Array(65).fill(win()) }, 'a list of at most 64'],
    [{ players: 3 }, { dealer: 3 }, 'dealer must be one of the 3 seats'],
    [{}, { seats: [{}] }, 'an entry for each of the 4 players'],
    [{}, { roundWind: 9 }, 'roundWind must be 27 to 30'],
    [{}, { birds: [40] }, 'birds has a tile that is not in the set'],
    [{ wilds: null, wildFlip: 1 }, {}, "give this hand's as `wilds`"],
    [{}, { wins: [win({ from: 1 })] }, 'wins[0] needs a `seat` at the table'],
    [{}, { wins: [win({ selfDraw: true })] }, 'wins[0].from must be null on a self-draw'],
    [{}, { wins: [win({ hand: HAND.slice(1) })] }, 'wins[0].hand must be 3n+2 tiles'],
    [{}, { wins: [win({ winTile: 30 })] }, 'wins[0].winTile is not in its hand'],
    [{}, { wins: [win({ hand: [0, 1] })] }, 'wins[0] is no win under these rules'],
    [{ readyLock: true, winRequires: [{ declared: true }] }, { wins: [win()] }, 'winRequires'],
    [{ minValue: 2 }, { wins: [win()] }, 'below their minimum'],
    [{}, { wins: [win(), win({ seat: 3 })] }, 'wins[1] comes after the hand has ended'],
    [{}, { wins: [win()], wallEnded: true }, 'the wins end the hand'],
    [{}, { wins: [win({ from: null, paidAsDiscard: true })] }, 'paidAsDiscard needs afterKong'],
    [{ stakes: [1, 2] }, { seats: firstSeat({ stake: 3 }) }, 'seats[0].stake is not among'],
    [{ checkReady: true }, {}, 'seats[0].hand is needed'],
    [{ checkReady: true }, { seats: firstSeat({ hand: HAND }) }, 'seats[0].hand must be 3n+1'],
    [KONGS, { seats: kong({}) }, 'a kong of seat 0 needs its `kind`'],
    [KONGS, { seats: kong({ kind: 'claimed' }) }, 'a kong of seat 0 needs `from`'],
    [KONGS, { seats: kong({ kind: 'claimed', from: 0 }) }, 'none of its opponents'],
    [
      KONGS,
      { kongs: [{ seat: 0, tile: 0, kind: 'concealed', afterWins: 1 }] },
      'past the last win',
    ],
    [TALLY, { wins: [win()], seats: [{ river: [9] }, {}, { river: [9] }, {}] }, 'give tallyFirsts'],
    [TALLY, { wins: [win()], tallyFirsts: [{ tile: 0, seat: 0 }] }, 'tallyFirsts[0]'],
  ])('case %# is named', (options, outcome, message) => {
    expect(() => mahjong.rules('standard', options).settle(outcome)).toThrow(message);
  });
});
