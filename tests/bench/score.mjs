/** `score` against the recursive ting list for the same hand less a tile, and its slowest hands. */
import { WILD, winsAndNearMisses } from './mahjong_hands.mjs';
import { duration, race, seededRandom, shuffled } from './measure.mjs';
import { recursiveCanWin, recursiveTingList } from './recursive_check.mjs';

const HANDS = 8000;
const CANDIDATES = 1500;
const SICHUAN_FANS = { jiangdui: true, daiyaojiu: true, zhongzhang: true, menqing: true };

function benchWins(name, rules, wins, wild, report) {
  const inputs = wins.map((hand) => ({ hand, win: { winTile: hand[13], selfDraw: true } }));
  const times = race({
    ours: [inputs, ({ hand, win }) => rules.score(hand, win)],
    peer: [wins.map((hand) => hand.slice(0, 13)), (hand) => recursiveTingList(hand, wild)],
  });
  report.within(`score, ${name}`, times.ours, 'recursive ting list', times.peer, 1);
}

/** Eight wilds, and natural tiles from a window of kinds: a narrow one has the most splits. */
function eightWildHands(size) {
  const random = seededRandom(size);
  return Array.from({ length: CANDIDATES }, () => {
    const [start, width] = [random(9), 3 + random(20)];
    const wall = Array.from({ length: 4 * width }, (_, i) => start + (i >> 2));
    return [32, 32, 32, 32, 33, 33, 33, 33, ...shuffled(wall, random).slice(0, size - 8)];
  });
}

function benchWorst(name, mahjong, rules, report) {
  const timeOf = (hand) => {
    const start = performance.now();
    rules.score(hand, {});
    return (performance.now() - start) * 1e6;
  };
  const slowest = (hands, tries) =>
    hands
      .map((hand) => ({
        hand,
        time: Math.min(...Array.from({ length: tries }, () => timeOf(hand))),
      }))
      .sort((a, b) => b.time - a.time);
  const suspects = slowest(eightWildHands(rules.options.handSize + 1), 1).slice(0, 50);
  const [{ hand, time }] = slowest(
    suspects.map((suspect) => suspect.hand),
    5,
  );
  report.figure(
    `score, eight wilds, ${name}`,
    `${duration(time)} for ${mahjong.format(rules.sort(hand))}`,
  );
}

export async function run({ paili, report }) {
  const { mahjong } = await paili.load();
  const plain = winsAndNearMisses(HANDS, false).filter((hand) => recursiveCanWin(hand));
  const wild = winsAndNearMisses(HANDS, true).filter((hand) => recursiveCanWin(hand, WILD));
  const guangdong = mahjong.rules('guangdong', { wilds: [WILD] });
  const { honors } = guangdong.options;
  const sichuan = mahjong.rules('xuezhan', { honors, voidSuit: false, fans: SICHUAN_FANS });
  benchWins('no wild', mahjong.rules(), plain, -1, report);
  benchWins('1-4 wilds, guangdong', guangdong, wild, WILD, report);
  benchWins('1-4 wilds, Sichuan fans', sichuan.with({ wilds: [WILD] }), wild, WILD, report);
  const wilds = [32, 33];
  benchWorst('guangdong', mahjong, guangdong.with({ wilds }), report);
  benchWorst('Sichuan fans', mahjong, sichuan.with({ wilds }), report);
  benchWorst('16 tiles', mahjong, sichuan.with({ wilds, handSize: 16 }), report);
}
