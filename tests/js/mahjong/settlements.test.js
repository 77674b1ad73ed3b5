/** The worked settlements of each preset, played through the table. */
const { load } = require('paili');
const { stage } = require('./stage');

let mahjong;
beforeAll(async () => ({ mahjong } = await load()));

/** These wait on 3s or 6s, and on 5s or 9s. */
const PLAIN = '123456789m4599s';
const PUNGS = '222333m55888s99s';

function settles(preset, rows) {
  test.each(rows)('$name', ({ options, script, deltas, midHand, ...setup }) => {
    const game = stage(mahjong, mahjong.rules(preset, options), setup).play(script);
    expect(game.deltas()).toEqual(deltas);
    expect(game.all().result?.deltas).toEqual(midHand ? undefined : deltas);
  });
}

describe('standard', () => {
  settles('standard', [
    {
      name: 'the discarder pays alone',
      hands: ['', PLAIN],
      draws: '3s',
      script: '0 drop, 1 hu',
      deltas: [-1, 1, 0, 0],
    },
    {
      name: 'a self-draw doubles the highest fan, and each pays',
      hands: ['1122335577889m'],
      draws: '9m',
      script: '0 zimo',
      deltas: [24, -8, -8, -8],
    },
    {
      name: 'thirteen orphans',
      hands: ['', '', '19m19s19p1234567z'],
      draws: '1z',
      script: '0 drop, 2 hu',
      deltas: [-8, 0, 8, 0],
    },
    {
      name: 'kongs earn nothing, and a robbed seat pays one share',
      hands: ['', '33s1111z5z', PLAIN],
      draws: '3s _ _ _ 3s',
      script: '0 drop, 1 peng, 1 discard 5z, 2 drop, 3 drop, 0 drop, 1 kong 1z, 1 kong 3s, 2 hu',
      deltas: [0, -1, 1, 0],
    },
  ]);
});

describe('hongzhong', () => {
  const robbery = '0 drop, 3 peng, 3 discard 1s, 0 drop, 1 drop, 2 drop, 3 kong 6p';
  settles('hongzhong', [
    {
      name: 'a self-draw with 中 and one hit',
      hands: ['123456m789s2255p'],
      draws: '中 5s 3p',
      script: '0 zimo',
      deltas: [12, -4, -4, -4],
    },
    {
      name: 'a self-draw without 中 has a third bird',
      hands: ['', '123456789m234s5p'],
      draws: '_ 5p 1m 中 4p',
      script: '0 drop, 1 zimo',
      deltas: [-6, 18, -6, -6],
    },
    {
      name: 'three kongs, and a self-draw with no hit',
      hands: ['888s', '99p8m', '11114m234567s88p'],
      draws: '9p 5m 8s 9p 6m 2p 3p 4p',
      script: `0 drop, 1 peng, 1 discard 8m, 2 kong 1m, 2 drop, 3 drop, 0 gang 8s, 0 drop,
        1 kong 9p, 1 drop, 2 zimo`,
      tail: '_ _ _',
      deltas: [-2, -1, 11, -8],
    },
    {
      name: 'a robbed seat pays all the shares, and earns no kong money',
      hands: ['', '123456789m45p99s', '', '66p1s'],
      draws: '6p _ _ _ 6p 9s 2m 7p',
      script: `${robbery}, 1 hu`,
      deltas: [0, 12, 0, -12],
    },
    {
      name: 'two robbers share the birds',
      hands: ['123456789m78p88s', '123456789m45p99s', '', '66p1s'],
      draws: '6p _ _ _ 6p 9s 1m 7p',
      script: `${robbery}, 1 hu, 0 hu`,
      deltas: [18, 18, 0, -36],
    },
    {
      name: '一码全中',
      options: { birds: { mode: 'rank' } },
      hands: [PLAIN],
      draws: '3s 7s 9m',
      script: '0 zimo',
      deltas: [27, -9, -9, -9],
    },
    {
      name: 'kong money stands after a draw',
      hands: ['', '1111m'],
      draws: '_ _',
      tail: '_',
      spare: 2,
      script: '0 drop, 1 kong 1m, 1 drop, .',
      deltas: [-2, 6, -2, -2],
    },
    {
      name: 'three players',
      options: { players: 3 },
      hands: ['111234567m4599s'],
      draws: '_ 1m _ _ 3s 5p 2p 3p',
      tail: '_',
      script: '0 drop, 1 drop, 0 gang 1m, 0 drop, 1 drop, 2 drop, 0 zimo',
      deltas: [10, -6, -4],
    },
    {
      name: 'at base 5 a concealed kong is 10 from each',
      options: { base: 5 },
      hands: ['1111m'],
      script: '0 kong 1m',
      deltas: [30, -10, -10, -10],
      midHand: true,
    },
  ]);
});

describe('xuezhan', () => {
  settles('xuezhan', [
    {
      name: '清一色 with a root, self-drawn',
      hands: ['', '', '122234567899s5m'],
      voids: 'sspm',
      draws: '2s _ _ _ 9s',
      script: '0 drop, 2 peng, 2 discard 5m, 3 drop, 0 drop, 1 drop, 2 zimo',
      deltas: [-9, -9, 27, -9],
      midHand: true,
    },
    {
      name: 'five fan are capped at four',
      hands: ['1111335577889m'],
      voids: 'pmmm',
      draws: '9m',
      script: '0 zimo',
      deltas: [51, -17, -17, -17],
      midHand: true,
    },
    {
      name: 'three winners leave in turn',
      hands: ['1111488m234567s', PUNGS, '', '12345699p11347s'],
      voids: 'ppsm',
      draws: '5m _ _ 5s _ 9p 6m 2s',
      tail: '9p _',
      script: `0 kong 1m, 0 drop, 3 peng, 3 discard 7s, 0 drop, 1 drop, 2 drop, 1 hu, 2 drop,
        3 kong 9p, 3 drop, 0 zimo, 2 drop, 3 hu`,
      deltas: [11, 0, -10, -1],
    },
    {
      name: '杠上炮 hands on the kong money',
      hands: ['1111p', PLAIN],
      voids: 'mpsm',
      draws: '2p',
      tail: '3s',
      script: '0 kong 1p, 0 drop, 1 hu',
      deltas: [-2, 6, -2, -2],
      midHand: true,
    },
    {
      name: 'each of two winners is handed the kong money',
      hands: ['119p', PLAIN, '', '112233m3557788s'],
      voids: 'mpsp',
      draws: '_ 1p _ _ _ 1p',
      tail: '3s',
      script: `0 drop, 1 drop, 0 peng, 0 discard 9p, 1 drop, 2 drop, 3 drop, 0 kong 1p, 0 drop,
        3 hu, 1 hu`,
      deltas: [-13, 4, -1, 10],
      midHand: true,
    },
    {
      name: '点杠花 is paid by the feeder as a discard win',
      hands: ['', '111234567m4599s'],
      voids: 'mpsm',
      draws: '1m',
      tail: '3s',
      script: '0 drop, 1 gang 1m, 1 zimo',
      deltas: [-6, 6, 0, 0],
      midHand: true,
    },
    {
      name: 'a robbed kong earns nothing',
      hands: ['', '', '559p', '123456789m4699p'],
      voids: 'pmms',
      draws: '5p _ _ _ 5p',
      script: '0 drop, 2 peng, 2 discard 9p, 3 drop, 0 drop, 1 drop, 2 kong 5p, 3 hu',
      deltas: [0, 0, -2, 2],
      midHand: true,
    },
    {
      name: '查叫 and 退税',
      hands: [PLAIN, '1223345556789p', '14579m11112479s', '12456789m25789s'],
      voids: 'pmpp',
      draws: '_ _ 2m 3s _',
      tail: '9p',
      spare: 0,
      script: '0 drop, 1 drop, 2 kong 1s, 2 drop, 3 drop, 0 hu, 1 drop, .',
      deltas: [1, 8, -4, -5],
    },
    {
      name: '查花猪, and a pig does not pay twice',
      hands: [PUNGS, '123456789m1145p', '14578899m12467s', '14m147s12456789p'],
      voids: 'pspm',
      draws: '_',
      spare: 0,
      script: '0 drop, .',
      deltas: [18, 17, 13, -48],
    },
  ]);
});

describe('xueliu', () => {
  settles('xueliu', [
    {
      name: 'a winner plays on, pays, and wins again',
      hands: ['123m1234556789p', PLAIN, '1234555677889m', '123m1234566789p'],
      draws: '3s _ _ _ 6s _ _ _ 9m _ _ 3s _',
      spare: 0,
      script: `0 exchange 123m, 1 exchange 123m, 2 exchange 123m, 3 exchange 123m,
        0 void s, 1 void p, 2 void p, 3 void s, 0 drop, 1 hu, 2 drop, 3 drop, 0 drop, 1 zimo,
        2 drop, 3 drop, 0 drop, 1 drop, 2 hu, 3 drop, 0 drop, 1 zimo, 2 drop, .`,
      deltas: [-5, 9, 0, -4],
    },
  ]);
});

describe('guangdong', () => {
  settles('guangdong', [
    {
      name: 'no ghost, and two horses hit',
      hands: ['', PLAIN],
      draws: '_ 3s 2m 6p 9s 东',
      tail: '发',
      script: '0 drop, 1 zimo',
      deltas: [-8, 24, -8, -8],
    },
    {
      name: 'seven pairs with a ghost, and the horses are counted from the dealer',
      dealer: 2,
      hands: ['', '', '1133m5577s2299p白'],
      draws: '8p 东 9m 2m 中',
      tail: '发',
      script: '2 zimo',
      deltas: [-8, -8, 24, -8],
    },
  ]);
});
