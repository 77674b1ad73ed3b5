/** The hands, the JavaScript peers and the timer are those of `npm run bench`, which has no types. */

declare module '*/bench/measure.mjs' {
  type Random = (bound: number) => number;
  export function seededRandom(seed: number): Random;
  export function shuffled<Item>(items: Item[], random: Random): Item[];
  export function race<Input>(
    contestants: Record<string, [inputs: Input[], call: (input: Input) => unknown]>,
    passes: number,
  ): Record<string, number>;
  export function duration(nanoseconds: number): string;
}

declare module '*/bench/mahjong_hands.mjs' {
  export const WILD: number;
  export function winsAndNearMisses(count: number, withWilds: boolean): number[][];
  export function dealtHands(count: number, size: number, seed: number): number[][];
}

declare module '*/bench/recursive_check.mjs' {
  export function recursiveCanWin(hand: number[], wild: number): boolean;
  export function recursiveTingList(hand: number[], wild: number): number[];
}

declare module '*/bench/doudizhu_peer.mjs' {
  export function classifyByMap(cards: number[]): unknown;
}
