/** Times the public API off the page's thread. Posts a `Row` for each call, then the `Ending`. */
import { load } from 'paili';
import type { Paili } from 'paili';
import { classifyByMap } from '../../../../tests/bench/doudizhu_peer.mjs';
import { WILD, dealtHands, winsAndNearMisses } from '../../../../tests/bench/mahjong_hands.mjs';
import { race, seededRandom, shuffled } from '../../../../tests/bench/measure.mjs';
import { recursiveCanWin, recursiveTingList } from '../../../../tests/bench/recursive_check.mjs';

/** Times are nanoseconds a call. */
export interface Row {
  call: string;
  wilds: boolean;
  ours: number;
  peer?: number;
}

export interface Ending {
  error?: string;
}

type Call = (pieces: number[]) => unknown;

const HANDS = 20_000;
/** For the calls that take microseconds, which would keep a phone busy for a minute. */
const FEW_HANDS = 4_000;
const PASSES = 3;

function time(call: string, inputs: number[][], ours: Call, peer?: Call, wilds = false): void {
  // The timer also passes an index, which a query would take for its context.
  const timed = (each: Call): [number[][], Call] => [inputs, (input) => each(input)];
  const times = race({ ours: timed(ours), ...(peer && { peer: timed(peer) }) }, PASSES);
  postMessage({ call, wilds, ours: times.ours, peer: times.peer } satisfies Row);
}

function timeWins({ mahjong }: Paili, wilds: boolean): void {
  const wild = wilds ? WILD : -1;
  const rules = mahjong.rules('standard', { wilds: wilds ? [WILD] : [] });
  const full = winsAndNearMisses(HANDS, wilds);
  const short = full.slice(0, FEW_HANDS).map((hand) => hand.slice(0, 13));
  const wins = full.filter((hand) => rules.canWin(hand)).slice(0, FEW_HANDS);
  time('canWin', full, rules.canWin, (hand) => recursiveCanWin(hand, wild), wilds);
  time('tingList', short, rules.tingList, (hand) => recursiveTingList(hand, wild), wilds);
  time('score', wins, rules.score, undefined, wilds);
}

function timeAdvice({ mahjong }: Paili): void {
  const rules = mahjong.rules('standard');
  const hands = dealtHands(HANDS, 14, 3);
  time('shanten', hands, rules.shanten);
  time('discardAdvice', hands.slice(0, FEW_HANDS), rules.discardAdvice);
}

function timeCards({ doudizhu }: Paili): void {
  const rules = doudizhu.rules('classic');
  const deck = doudizhu.parse('3456789TJQKA2'.repeat(4) + 'BR');
  const random = seededRandom(1);
  const hands = Array.from({ length: HANDS }, () => shuffled(deck, random).slice(0, 20));
  const plays = hands.map((hand) => {
    const legal = rules.legalPlays(hand);
    return shuffled(legal[random(legal.length)].cards, random);
  });
  time('classify', plays, rules.classify, classifyByMap);
  time('legalPlays', hands.slice(0, FEW_HANDS), rules.legalPlays);
}

load()
  .then((paili): Ending => {
    timeWins(paili, false);
    timeWins(paili, true);
    timeAdvice(paili);
    timeCards(paili);
    return {};
  })
  .catch((error): Ending => ({ error: String(error) }))
  .then((ending) => postMessage(ending));
