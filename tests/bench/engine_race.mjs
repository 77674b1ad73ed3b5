/** Runs inside each engine that engines.mjs starts, so it uses nothing of Node. */
import { race } from './measure.mjs';
import { recursiveCanWin, recursiveTingList } from './recursive_check.mjs';

function duel(hands, ours, peer) {
  const answers = (call) => JSON.stringify(hands.map((hand) => call(hand)));
  if (answers(ours) !== answers(peer)) throw new Error('paili and the peer disagree.');
  return race({ ours: [hands, ours], peer: [hands, peer] }, 3);
}

/** Times `canWin` and `tingList` for each `{ label, wild, hands }`. */
export async function raceOn(paili, backend, sets) {
  const { mahjong } = await paili.load({ backend });
  return sets.flatMap(({ label, wild, hands }) => {
    // The peer knows only the standard shape.
    const options = { wilds: wild < 0 ? [] : [wild], sevenPairs: false, thirteenOrphans: false };
    const rules = mahjong.rules('standard', options);
    const waiting = hands.map((hand) => hand.slice(0, 13));
    const win = duel(
      hands,
      (hand) => rules.canWin(hand),
      (hand) => recursiveCanWin(hand, wild),
    );
    const ting = duel(
      waiting,
      (hand) => rules.tingList(hand),
      (hand) => recursiveTingList(hand, wild),
    );
    return [
      { call: `canWin, ${label}`, ...win },
      { call: `tingList, ${label}`, ...ting },
    ];
  });
}
