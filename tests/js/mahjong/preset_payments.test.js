/** Worked payments of the regional presets, through `rules.settle`. The sums are model-labelled. */
const { load } = require('paili');

let mahjong;
beforeAll(async () => ({ mahjong } = await load()));

const tiles = (text) => mahjong.parse(text);
const KONG_KINDS = { '{': 'concealed', '<': 'claimed' };

/** `[123m]1` is a meld fed by seat 1, `<1111m>1` a claimed kong and `{1111m}` a concealed one. */
function meldsIn(text) {
  return [...text.matchAll(/([[{<])(\w+)[\]}>](\d?)/g)].map(([, bracket, written, from]) => {
    const held = tiles(written);
    const type = held.length === 4 ? 'gang' : held[0] === held[1] ? 'peng' : 'chi';
    return { type, tiles: held, kind: KONG_KINDS[bracket], from: from ? +from : undefined };
  });
}

/** The wilds of these two are in the examples' hands. */
const OPTIONS = { wuhan: { wilds: [26] }, hangzhou: {} };

/** A win is `[seat, from, hand with its winning tile last, more]`; tiles are text throughout. */
function deltasOf(name, win, { seats = {}, birds = '', ...rest } = {}) {
  const rules = mahjong.rules(name, OPTIONS[name] ?? { wilds: [], winRequires: [] });
  const entries = Array.from({ length: rules.options.players }, (_, seat) => {
    const { melds = '', hand, river = '', bonus = '', ...others } = seats[seat] ?? {};
    return {
      melds: meldsIn(melds),
      hand: hand && tiles(hand),
      river: tiles(river),
      bonus: tiles(bonus),
      ...others,
    };
  });
  const wins = win ? [{ seat: win[0], from: win[1], hand: tiles(win[2]), ...win[3] }] : [];
  return rules.settle({ seats: entries, wins, birds: tiles(birds), ...rest }).deltas;
}

const SMALL = '123m234m345p78s22p9s';
const OPEN = { melds: '[222z]' };
const SHOWN = { declared: true };
const READY = { hand: '234678m234s2267p' };
const OTHER_READY = { hand: '234678m678s3367p' };
const UNREADY = { hand: '2689m2479s12679p' };
const ALL_READY = { 0: READY, 1: READY, 2: OTHER_READY, 3: OTHER_READY };
const RUNS = [{ stake: 1 }, { stake: 2 }, { stake: 0 }, { stake: 3 }];
const CHIS = '[123m]1 [456m]1 [789s]1';
const CHICKEN = '123s456s789m23p55p4p';

describe.each(
  Object.entries({
    changsha: [
      [[1, 2, SMALL], { birds: '4m1s' }, [0, 1, -1, 0]],
      [[1, null, SMALL], { birds: '2m6p' }, [-8, 16, -4, -4]],
      [[2, 0, '1133446677889m9m'], { birds: '5s4p' }, [-28, 0, 28, 0]],
      [[0, null, '111m333m444s77p99p7p'], { birds: '2s3s' }, [35, -14, -14, -7]],
      [[1, null, '123m234m345p79s22p8s', { lastTile: true }], {}, [-7, 37, -6, -24]],
    ],
    wuhan: [
      [
        [1, 2, '567s111s23p22m4p'],
        { seats: [OPEN, { melds: '[123m]' }, OPEN] },
        [-16, 40, -16, -8],
      ],
      [
        [1, null, '567s111s2p9p22m3p'],
        { seats: [OPEN, { melds: '[123m]', bonus: '7z' }, OPEN, OPEN] },
        [-32, 64, -16, -16],
      ],
      [
        [2, 3, '444p77s99m7s'],
        { seats: [OPEN, { ...OPEN, bonus: '7z' }, { melds: '[111m] [333s]' }, OPEN] },
        [-80, -160, 400, -160],
      ],
      [
        [2, null, '444p77s99m7s'],
        { seats: [OPEN, OPEN, { melds: '[111m] [333s]', bonus: '9p' }, OPEN] },
        [-300, -300, 900, -300],
      ],
      [
        [2, null, '444p77s99m7s'],
        { seats: [OPEN, { ...OPEN, bonus: '9p' }, { melds: '[111m] [333s]' }, OPEN] },
        [-160, -256, 576, -160],
      ],
    ],
    kawuxing: [
      [[1, 0, '46s111s123p789p55z5s'], {}, [-2, 2, 0]],
      [[1, null, '46s111s123p789p55z5s'], { seats: { 2: SHOWN } }, [-2, 6, -4]],
      [[0, null, '555z666z77z123s45p6p'], { seats: { 1: { melds: '{9999s}' } } }, [6, 0, -6]],
      [[0, 1, '1122446677889p9p'], { seats: [SHOWN] }, [8, -8, 0]],
      [
        null,
        {
          seats: [
            { hand: '123456789s2267p', ...SHOWN },
            { hand: '112244667788s9p' },
            { hand: '123s2267p', melds: '{5555z} [111p]' },
          ],
        },
        [-10, 8, 2],
      ],
      [
        null,
        {
          seats: [
            { hand: '123456789s2269p' },
            { hand: '112244667788s9p' },
            { hand: '123s2269p', melds: '{5555z} [111p]' },
          ],
        },
        [-6, 6, 0],
      ],
    ],
    hangzhou: [
      [[1, null, '123m456m789s223p5z4p'], {}, [-2, 4, -1, -1]],
      [[2, null, '123m456m789s333p5z9p'], { streak: 1 }, [-8, -2, 12, -2]],
      [[0, null, '123m456m789s333p5z1z'], { streak: 5 }, [48, -16, -16, -16]],
      [[3, null, '1133m5577s2299p1z1z'], {}, [-16, -8, -8, 32]],
      [[2, null, '333p5z9p'], { seats: { 2: { melds: CHIS } } }, [0, -8, 8, 0]],
      [[1, null, '123m456m789s223p5z4p'], { seats: { 2: { melds: CHIS } } }, [0, 8, -8, 0]],
      [
        [2, null, '333p5z9p'],
        { seats: { 2: { melds: '[123m]1 [456m]1 [777s]1' } } },
        [-4, -2, 8, -2],
      ],
    ],
    guiyang: [
      [[1, null, CHICKEN], { birds: '4m', seats: ALL_READY }, [-4, 12, -4, -4]],
      [
        [2, 0, '222m555m333p77s99p7s'],
        { birds: '4m', seats: { ...ALL_READY, 3: { ...READY, river: '1s' } } },
        [-14, -6, 14, 6],
      ],
      [
        [1, null, CHICKEN],
        { birds: '9s', seats: { ...ALL_READY, 3: { hand: '2689m2479s17p', melds: '{3333s}' } } },
        [-2, 18, -2, -14],
      ],
      [
        null,
        { seats: [{ hand: '1133m5577s2299p4p' }, READY, UNREADY, UNREADY] },
        [26, 6, -16, -16],
      ],
      [
        [1, 2, SMALL],
        { birds: '4m', seats: { ...ALL_READY, 0: { hand: '234678m2267p', melds: '[111s]3' } } },
        [11, 0, -6, -5],
      ],
      [
        [1, 2, SMALL],
        { birds: '4m', seats: { ...ALL_READY, 3: { ...UNREADY, river: '88p' } } },
        [4, 7, 1, -12],
      ],
      [
        [1, 2, SMALL, { afterKong: true }],
        { birds: '4m', seats: { ...ALL_READY, 2: { hand: '234678m2267p', melds: '{1111s}' } } },
        [0, 4, -4, 0],
      ],
    ],
    shanxi: [
      [[0, 1, '123m22m456p789p79s8s'], { seats: { 1: SHOWN } }, [39, -13, -13, -13]],
      [[1, 2, '123m22m456p789p79s8s'], {}, [0, 24, -24, 0]],
      [[1, null, '12345678m234s55p9m'], {}, [-68, 184, -58, -58]],
      [
        [3, 2, '1133m5577s2299p1z1z'],
        { seats: [{ melds: '{6666p}' }, {}, SHOWN] },
        [6, -42, -42, 78],
      ],
      [
        [3, 2, '1133m5577s2299p1z1z'],
        { seats: [{ melds: '<2222z>1' }, {}, { melds: '{6666p}' }] },
        [30, 0, -120, 90],
      ],
      [null, { seats: [{ melds: '{6666p}' }] }, [0, 0, 0, 0]],
    ],
    changchun: [
      [
        [1, 2, '123s46s456p22p5s'],
        { seats: [{}, { melds: '[999m]' }, { ...SHOWN, sawTreasure: true }] },
        [-4, 10, -4, -2],
      ],
      [[1, 2, '123s46s456p22p5s'], { seats: [{}, { melds: '[999m]' }] }, [0, 10, -10, 0]],
      [[0, null, '333s555p77s99p7s'], { seats: [{ melds: '[111m]' }] }, [48, -16, -16, -16]],
      [null, { seats: [{ melds: '{7777z}' }, { melds: '<2222m>0' }] }, [11, -1, -5, -5]],
    ],
    zhengzhou: [
      [[1, 2, '123m456m789s23p55p4p'], { seats: RUNS }, [0, 3, -3, 0]],
      [[1, null, '123m456m789s23p55p4p'], { seats: RUNS }, [-5, 14, -3, -6]],
      [[3, null, '1133m5577s2299p1z1z'], { seats: RUNS }, [-12, -12, -8, 32]],
      [
        [2, null, '123m456m23p55p4p', { afterKong: true }],
        { seats: { ...RUNS, 2: { melds: '{8888s}' } } },
        [-9, -9, 30, -12],
      ],
    ],
  }),
)('%s', (name, examples) => {
  test.each(examples)('%j with %j pays %j', (win, more, deltas) => {
    expect(deltasOf(name, win, more)).toEqual(deltas);
  });
});
