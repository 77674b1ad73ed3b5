/** What a Dou Dizhu table adds to the shared verbs. */
import { DD_BIG_JOKER, DD_SMALL_JOKER, DD_SUIT_STEP, DD_THREE } from '../abi/constants.generated';
import type { DoudizhuTableEvent } from '../abi/schemas.generated';
import type { DoudizhuAction, DoudizhuCoreView, DoudizhuSettings } from '../abi/types.generated';
import { guard } from '../common/error';
import type { NumberList } from '../common/values';
import type { Bot } from '../table/bot';
import type { ViewHeader } from '../table/game';
import type { GameRecord, Replay } from '../table/record';
import type { Table, TableOptions } from '../table/table';
import type { DoudizhuRules } from './rules';

/** All that one viewer may know: enough to draw the table and its buttons. */
export interface DoudizhuView extends DoudizhuCoreView, ViewHeader<DoudizhuSettings> {}

export type DoudizhuEvent = DoudizhuTableEvent;

export interface DoudizhuTypes {
  view: DoudizhuView;
  action: DoudizhuAction;
  event: DoudizhuEvent;
  rules: DoudizhuRules;
}

export type DoudizhuTable = Table<DoudizhuTypes>;
export type DoudizhuBot = Bot<DoudizhuTypes>;
export type DoudizhuRecord = GameRecord<DoudizhuTypes>;
export type DoudizhuReplay = Replay<DoudizhuTypes>;

export interface DoudizhuTableOptions extends TableOptions {
  /** Replaces the first shuffle: 17 cards for each seat in turn, then the kitty. */
  deck?: NumberList;
}

export interface DoudizhuUnseen {
  rank: number;
  left: number;
}

export function playActions(view: DoudizhuView, rules: DoudizhuRules): DoudizhuAction[] {
  const plays = view.phase === 'playing' ? rules.legalPlays(view.hand, view.last) : [];
  return plays.map(({ type, rank, length, cards }) => ({
    type: 'play',
    cards,
    as: { type, rank, length },
  }));
}

/** Bookkeeping, as a fold is, so it also serves a view that is between two events of one move. */
export function unseen(view: DoudizhuView): DoudizhuUnseen[] {
  return guard('BAD_VIEW', 'view', () => {
    const ranks: DoudizhuUnseen[] = [];
    for (let rank = DD_THREE; rank <= DD_BIG_JOKER; rank++) {
      ranks.push({ rank, left: rank < DD_SMALL_JOKER ? 4 : 1 });
    }
    const see = (card: number): number => ranks[(card % DD_SUIT_STEP) - DD_THREE].left--;
    view.hand.forEach(see);
    view.seats.forEach(({ played }) => played.forEach(see));
    return ranks;
  });
}
