/** The options that open a room. */
import { expected } from '../common/error';
import { fieldsOf, isIntegerIn, isList, mapList } from '../common/values';
import type { NumberList } from '../common/values';
import { send } from '../engine/engine';
import { checkKeys } from '../wire/schema';
import { PL_MAX_DEALS, PL_MAX_HANDS, PL_MAX_PIECES, PL_MAX_SEATS } from './constants.generated';
import type { Game } from './game';
import { commit, vacate } from './room';
import type { Room } from './room';
import { PlSetupWire } from './schemas.generated';
import { seedBytes } from './seed';
import type { Seed } from './seed';

/** What one hand is dealt. Any part may be short or left out; the rest comes from the shuffle. */
export interface Deal {
  /** By seat. A card with no suit stands for any of its rank. */
  hands?: readonly (NumberList | null | undefined)[];
  /** What follows the hands: mahjong's draws, the dealer's first, or Dou Dizhu's kitty. */
  draws?: NumberList;
  /** Mahjong's replacements and turned tiles, in the order in which they leave the wall's end. */
  tail?: NumberList;
}

export interface TableOptions {
  /** Left out, it comes from the platform's secure generator. */
  seed?: Seed;
  /** How many hands the room plays, from 1 (the default) to 1,000. */
  hands?: number;
  /** Who deals the first hand; seat 0 by default. */
  dealer?: number;
  /** Makes a coin room: what each seat has, which is the most that it can pay. */
  balances?: NumberList;
  /** A deal for each of the first hands, up to 16, for tutorials and tests. */
  deals?: readonly (Deal | null | undefined)[];
}

function piecesOf(game: Game, given: unknown, name: string): unknown[] {
  return mapList(given, game.pieceError, PL_MAX_PIECES, (value) =>
    isIntegerIn(value, 0, 255)
      ? value
      : expected(game.pieceError, `each of ${name}`, 'a tile or card', value),
  );
}

function listOf<T>(given: unknown, name: string, most: number, each: (item: unknown) => T): T[] {
  return isList(given) && given.length <= most
    ? mapList(given, 'BAD_OPTION', most, each)
    : expected('BAD_OPTION', name, `a list of at most ${most}`, given);
}

function dealOf(game: Game, given: unknown): object {
  const deal = fieldsOf(given, 'BAD_OPTION', 'each of deals');
  const pieces = (list: unknown): unknown[] => piecesOf(game, list ?? [], 'deals');
  checkKeys(deal, ['hands', 'draws', 'tail'], 'deals');
  return {
    hands: listOf(deal.hands ?? [], "a deal's hands", PL_MAX_SEATS, pieces),
    draws: pieces(deal.draws),
    tail: pieces(deal.tail),
  };
}

/** Deals the first hand of a new room. */
export function open(room: Room, options: unknown): Room {
  const { engine, game } = room.host;
  const fields = fieldsOf(options, 'BAD_OPTION', 'options');
  const keys = ['seed', 'hands', 'dealer', 'balances', 'deals', game.pieces];
  checkKeys(fields, keys, "a table's options, which hold no rules");
  const { hands = 1, dealer = 0, balances, deals = [], [game.pieces]: pieces } = fields;
  if (!isIntegerIn(hands, 1, PL_MAX_HANDS)) {
    expected('BAD_OPTION', 'hands', `from 1 to ${PL_MAX_HANDS}`, hands);
  }
  if (!isIntegerIn(dealer, 0, PL_MAX_SEATS - 1)) expected('BAD_SEAT', 'dealer', 'a seat', dealer);
  const setup = {
    hands,
    dealer,
    balances,
    pieces: pieces === undefined ? pieces : piecesOf(game, pieces, game.pieces),
    deals: listOf(deals, 'deals', PL_MAX_DEALS, (deal) => dealOf(game, deal)),
    seed: seedBytes(fields.seed),
  };
  const length = send(engine, PlSetupWire, setup, 'BAD_OPTION', 'options');
  vacate(room.host);
  room.rules.activate();
  commit(room, engine.check(engine.wasm.private_table_open(room.host.table, engine.rules, length)));
  return room;
}
