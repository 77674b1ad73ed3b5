/** The questions about cards that need no table; `wasm/doudizhu_plays.c` gives the layout. */
import {
  DD_DECK_SIZE,
  DD_LAST_AT,
  DD_MAX_HAND,
  DD_PAGE_PLAYS,
  DD_PLAY_HEADER,
  DD_PLAYED_AT,
  DD_PURE,
  DD_ROCKET,
} from '../abi/constants.generated';
import type { Engine } from '../abi/engine';
import { DdBombKindWire, DdPlayTypeWire } from '../abi/schemas.generated';
import type { DoudizhuPlay } from '../abi/types.generated';
import { decode } from '../abi/wire';
import type { Schema } from '../abi/wire';
import { expected } from '../common/error';
import { refusal } from '../common/explain';
import type { Acceptance, Refusal } from '../common/explain';
import { isIntegerIn, isList, isObject } from '../common/values';
import type { NumberList } from '../common/values';

/** The play to beat, or its cards under their default reading. Null, or left out, is a lead. */
export type LastPlay = DoudizhuPlay | NumberList | null;

export interface DoudizhuQueries {
  /** Every play that the cards can be, one for each type, rank and length, the default first. */
  readings(cards: NumberList): DoudizhuPlay[];
  /** The default reading, or null. */
  classify(cards: NumberList): DoudizhuPlay | null;
  /** Whether some reading may be played on `last`. */
  canBeat(cards: NumberList, last?: LastPlay): boolean;
  /** The play that the cards make on `last`, or why not. Only ranks need be held, not suits. */
  check(
    hand: NumberList,
    cards: NumberList,
    last?: LastPlay,
  ): (Acceptance & { play: DoudizhuPlay }) | (Refusal & { play?: undefined });
  /** Every play open to the hand, once whatever the suits. Passing is not listed. */
  legalPlays(hand: NumberList, last?: LastPlay): DoudizhuPlay[];
  /** The plays worth offering on a 提示 button, least harm to the hand first. */
  hints(hand: NumberList, last?: LastPlay): DoudizhuPlay[];
  /** Display order: wilds first, then high to low. */
  sort(cards: NumberList): number[];
}

function namesOf<Name>(schema: Schema<Name>, last: number): Name[] {
  const names: Name[] = [];
  while (names.length <= last) names.push(decode(schema, [2 * names.length]));
  return names;
}

// Filled in with the first rule set, since the schemas come from the binary.
let TYPES: DoudizhuPlay['type'][];
let BOMBS: DoudizhuPlay['bomb'][];

/** Copies as many cards as fit a byte each, and returns how many that is. */
function copyCards(
  pieces: Uint8Array,
  at: number,
  cards: ArrayLike<unknown>,
  count: number,
): number {
  let i = 0;
  for (; i < count; i++) {
    const card = cards[i];
    if (typeof card !== 'number' || (card & 255) !== card) break;
    pieces[at + i] = card;
  }
  return i;
}

function sendCards(pieces: Uint8Array, at: number, cards: unknown, limit: number): number {
  if (!isList(cards)) return expected('BAD_CARD', 'the cards', 'a list', cards);
  const count = cards.length;
  if (count > limit) expected('BAD_HAND_SIZE', 'the number of cards', `at most ${limit}`, count);
  const copied = copyCards(pieces, at, cards, count);
  return copied < count ? expected('BAD_CARD', 'each card', 'a card', cards[copied]) : count;
}

function readList(output: Uint8Array, at: number, count: number): number[] {
  const list = new Array<number>(count);
  for (let i = 0; i < count; i++) list[i] = output[at + i];
  return list;
}

function readPlay(output: Uint8Array, at: number): DoudizhuPlay {
  const count = output[at + 4];
  const play: DoudizhuPlay = {
    type: TYPES[output[at]],
    rank: output[at + 1],
    length: output[at + 2],
    cards: readList(output, at + DD_PLAY_HEADER, count),
  };
  if (output[at + 3]) play.bomb = BOMBS[output[at + 3]];
  if (output[at + 5]) play.as = readList(output, at + DD_PLAY_HEADER + count, count);
  return play;
}

function readPlays(output: Uint8Array, count: number, plays: DoudizhuPlay[]): DoudizhuPlay[] {
  for (let at = 0; count > 0; count--) {
    plays.push(readPlay(output, at));
    at += DD_PLAY_HEADER + (output[at + 4] << output[at + 5]);
  }
  return plays;
}

export function createQueries(engine: Engine, activate: () => void): DoudizhuQueries {
  const { wasm, pieces, output, check } = engine;
  TYPES ||= namesOf(DdPlayTypeWire, DD_ROCKET);
  BOMBS ||= namesOf(DdBombKindWire, DD_PURE);

  function send(cards: unknown, limit: number): number {
    activate();
    return sendCards(pieces, 0, cards, limit);
  }

  /** Returns whether there is a play to follow. */
  function sendLast(last: unknown): number {
    if (last === undefined || last === null) return 0;
    const play = isObject(last) ? last : undefined;
    const count = sendCards(pieces, DD_LAST_AT, play ? play.cards : last, DD_DECK_SIZE);
    const part = (value: unknown): number => (!play ? 0 : isIntegerIn(value, 1, 255) ? value : 255);
    const type = TYPES.indexOf((play && play.type) as DoudizhuPlay['type']);
    check(wasm.doudizhu_set_last(count, type, part(play && play.rank), part(play && play.length)));
    return 1;
  }

  return {
    readings: (cards) =>
      readPlays(
        output,
        check(wasm.doudizhu_readings(send(cards, DD_DECK_SIZE), DD_PAGE_PLAYS)),
        [],
      ),
    classify: (cards) =>
      check(wasm.doudizhu_readings(send(cards, DD_DECK_SIZE), 1)) ? readPlay(output, 0) : null,
    canBeat: (cards, last) =>
      check(wasm.doudizhu_can_beat(send(cards, DD_DECK_SIZE), sendLast(last))) > 0,
    check(hand, cards, last) {
      const held = send(hand, DD_MAX_HAND);
      const count = isList(cards) && cards.length <= DD_DECK_SIZE ? cards.length : -1;
      const copied = copyCards(pieces, DD_PLAYED_AT, cards, count) === count;
      const status = check(wasm.doudizhu_check(held, copied ? count : -1, sendLast(last)));
      return status ? refusal(status) : { ok: true, play: readPlay(output, 0) };
    },
    legalPlays(hand, last) {
      const count = send(hand, DD_MAX_HAND);
      const follows = sendLast(last);
      const plays: DoudizhuPlay[] = [];
      for (let left = Infinity; left > DD_PAGE_PLAYS;) {
        left = check(wasm.doudizhu_legal_plays(count, follows, plays.length));
        readPlays(output, Math.min(left, DD_PAGE_PLAYS), plays);
      }
      return plays;
    },
    hints: (hand, last) =>
      readPlays(output, check(wasm.doudizhu_hints(send(hand, DD_MAX_HAND), sendLast(last))), []),
    sort: (cards) => readList(output, 0, check(wasm.doudizhu_sort(send(cards, DD_DECK_SIZE)))),
  };
}
