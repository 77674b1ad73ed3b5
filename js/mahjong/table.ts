/** What a mahjong table adds to the shared verbs. */
import type { MahjongTableEvent } from '../abi/schemas.generated';
import type {
  MahjongAction,
  MahjongCoreView,
  MahjongMeld,
  MahjongVoidSuit,
} from '../abi/types.generated';
import { guard } from '../common/error';
import { copy } from '../common/values';
import type { NumberList } from '../common/values';
import type { Bot } from '../table/bot';
import type { ViewHeader } from '../table/game';
import type { GameRecord, Replay } from '../table/record';
import type { Table, TableOptions } from '../table/table';
import type { MahjongRules, MahjongSettings } from './rules';

/** All that one viewer may know: enough to draw the table and its buttons. */
export interface MahjongView extends MahjongCoreView, ViewHeader<MahjongSettings> {}

export type MahjongEvent = MahjongTableEvent;

export interface MahjongTypes {
  view: MahjongView;
  action: MahjongAction;
  event: MahjongEvent;
  rules: MahjongRules;
}

export type MahjongTable = Table<MahjongTypes>;
export type MahjongBot = Bot<MahjongTypes>;
export type MahjongRecord = GameRecord<MahjongTypes>;
export type MahjongReplay = Replay<MahjongTypes>;

export interface MahjongTableOptions extends TableOptions {
  /** Replaces the first shuffle, from head to tail. It may be shorter than the full set. */
  wall?: NumberList;
}

export interface MahjongViewContext {
  melds: MahjongMeld[];
  seen: number[];
  voidSuit: MahjongVoidSuit;
}

export function contextOf(view: MahjongView): MahjongViewContext {
  return guard('BAD_VIEW', 'view', () => {
    const context: MahjongViewContext = { melds: [], seen: view.aside.slice(), voidSuit: null };
    const see = (tiles: number[]): unknown => (context.seen = context.seen.concat(tiles));
    view.seats.forEach(({ river, melds, voidSuit }, seat) => {
      see(river);
      if (seat === view.seat) Object.assign(context, { melds: copy(melds), voidSuit });
      else for (const meld of melds) see(meld.tiles);
    });
    if (view.pendingKong && view.pendingKong.seat !== view.seat) see([view.pendingKong.tile]);
    return context;
  });
}
