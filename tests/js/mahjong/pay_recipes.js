/** The payments of regional games as options, each with just the fans that its examples need. */
const EITHER_DEALS = { any: [{ dealer: true }, { payer: { dealer: true } }] };
const GAVE = { payer: { gaveTile: true } };
const NO_FANS = {
  pinghu: false,
  pengpenghu: false,
  qidui: false,
  qingyise: false,
  shisanyao: false,
  zimo: false,
};

/** A number is a built-in fan's value. */
function game(fans, options) {
  const entries = Object.entries(fans).map(([id, fan]) => [id, fan.value ? fan : { value: fan }]);
  return { kongPay: null, fans: { ...NO_FANS, ...Object.fromEntries(entries) }, ...options };
}

const plain = (value) => ({ plain: { value, when: {}, alone: true } });
const doubling = (payer, per) => ({ when: { payer }, per, times: 2 });

const RECIPES = {
  changsha: game(
    { ...plain(1), pengpenghu: 6, qidui: 6, qingyise: 6 },
    {
      combine: 'sum',
      multiWin: true,
      birds: { count: 2, mode: 'seat', onPayers: true, lastTile: true },
      payments: [
        { when: EITHER_DEALS, times: 7, divideBy: 6 },
        { per: 'bird', times: 2 },
      ],
    },
  ),
  wuhan: game(
    { ...plain(1), pengpenghu: 10 },
    {
      combine: 'sum',
      wilds: [26],
      layWilds: true,
      bonusTiles: '7z',
      bonusByChoice: true,
      flowerShare: 0,
      discardPaidBy: 'all',
      payments: [
        { when: { selfDraw: true, afterKong: false }, times: 2 },
        { when: { standIns: 0 }, times: 2 },
        { when: { openMelds: { min: 1 } }, times: 2 },
        { per: 'openKong', times: 2 },
        { per: 'concealedKong', times: 4 },
        { per: 'flower', times: 2 },
        { when: { flowers: { min: 1, of: '9p' } }, per: 'flower', times: 2 },
        { when: { ...EITHER_DEALS, fans: ['plain'] }, times: 2 },
        doubling({ gaveTile: true }),
        doubling({ openMelds: { min: 1 } }),
        doubling({ openKongs: { min: 1 } }, 'openKong'),
        { ...doubling({ concealedKongs: { min: 1 } }, 'concealedKong'), times: 4 },
        doubling({ flowers: { min: 1 } }, 'flower'),
        doubling({ flowers: { min: 1, of: '9p' } }, 'flower'),
        doubling({ openMelds: 0, kongs: 0, flowers: 0 }),
        { atMost: 256 },
        { smallest: { min: 256 }, set: 300 },
      ],
    },
  ),
  kawuxing: game(
    {
      pinghu: 1,
      qidui: 4,
      qingyise: 4,
      five: { value: 2, when: { winTile: '5s5p', winPlace: ['middle'] } },
      dragons: { value: 4, when: { pungs: { min: 2, of: '567z' }, pair: '567z' } },
    },
    {
      players: 3,
      suits: ['tiao', 'tong'],
      honors: [31, 32, 33],
      thirteenOrphans: false,
      combine: 'product',
      cap: 8,
      readyLock: true,
      multiWin: true,
      kongPay: { claimed: 2, added: 1, concealed: 2 },
      checkReady: true,
      declaredDrawPay: 2,
      evenDrawVoidsKongs: true,
      payments: [
        { when: { any: [{ declared: true }, { payer: { declared: true } }] }, times: 2, atMost: 8 },
      ],
    },
  ),
  hangzhou: game(
    { qidui: 2, wugui: 1, baotou: { value: 1, when: { anyWait: true } } },
    {
      combine: 'power',
      cap: 4,
      wilds: [33],
      discardWin: false,
      liability: true,
      liableFor: { melds: 3, chiOnly: true, feederWins: 2 },
      payments: [0, 1, 2].map((min) => ({ when: { ...EITHER_DEALS, streak: { min } }, times: 2 })),
    },
  ),
  changchun: game(
    { pengpenghu: 2, closed: { value: 1, when: { winPlace: ['middle', 'edge'] } } },
    {
      combine: 'power',
      readyLock: true,
      discardPaidBy: 'all',
      paysForAll: { payer: { gaveTile: true, declared: false } },
      kongPay: {
        claimed: 1,
        added: 1,
        concealed: 2,
        claimedBy: 'all',
        doubled: '1s1p567z',
        atEnd: true,
      },
      payments: [
        { when: EITHER_DEALS, times: 2 },
        { when: { any: [{ selfDraw: true }, GAVE] }, times: 2 },
        { atMost: 64 },
      ],
    },
  ),
};

module.exports = { RECIPES, EITHER_DEALS };
