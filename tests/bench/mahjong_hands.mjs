/** Seeded hands for the benchmark: all different, with their tiles in random order. */
import { seededRandom, shuffled } from './measure.mjs';
import { recursiveCanWin } from './recursive_check.mjs';

export const WILD = 31;
const WALL = Array.from({ length: 136 }, (_, index) => index >> 2);

function isPossible(hand) {
  return hand.every((tile) => hand.filter((other) => other === tile).length <= 4);
}

/** `make` gives a hand, or nothing to be asked again. */
function distinctHands(count, seed, make) {
  const random = seededRandom(seed);
  const hands = new Map();
  while (hands.size < count) {
    const hand = make(random, hands.size);
    if (!hand || !isPossible(hand)) continue;
    hands.set(String(hand.slice().sort()), hand);
  }
  // Fresh copies lie in order in memory, so that the timings are not of cache misses.
  return shuffled([...hands.values()], random).map((hand) => hand.slice());
}

function randomTile(random, withWilds) {
  const tile = random(34);
  return withWilds && tile === WILD ? randomTile(random, true) : tile;
}

function winningHand(random, wilds) {
  const pair = randomTile(random, wilds > 0);
  const tiles = [pair, pair];
  while (tiles.length < 14) {
    const tile = randomTile(random, wilds > 0);
    const step = tile < 27 && tile % 9 < 7 && random(5) ? 1 : 0;
    tiles.push(tile, tile + step, tile + 2 * step);
  }
  return shuffled(shuffled(tiles, random).fill(WILD, 0, wilds), random);
}

/** 14 tiles: half wins, and half wins spoilt by changing one natural tile. */
export function winsAndNearMisses(count, withWilds) {
  const wild = withWilds ? WILD : -1;
  return distinctHands(count, withWilds ? 2 : 1, (random, index) => {
    const hand = winningHand(random, withWilds ? 1 + ((index >> 1) % 4) : 0);
    if (index % 2 === 0) return hand;
    hand[hand.findIndex((tile) => tile !== wild)] = randomTile(random, withWilds);
    return recursiveCanWin(hand, wild) ? null : hand;
  });
}

/** Hands dealt from a shuffled wall. */
export function dealtHands(count, size, seed) {
  return distinctHands(count, seed, (random) => shuffled(WALL, random).slice(0, size));
}
