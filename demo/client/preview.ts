/** Shows a legal move before the server confirms it, by folding the events that it will cause. */
import type { DoudizhuAction, DoudizhuView, MahjongAction, MahjongView, Paili } from 'paili';
import type { Action, GameName, View } from './protocol';

function previewMahjong({ mahjong }: Paili, view: MahjongView, action: MahjongAction): MahjongView {
  const next = { seq: view.seq + 1, seat: view.seat as number };
  // A claim may lose to another's, so it shows nothing until the table has decided.
  if (action.type !== 'discard' && action.type !== 'ting') return view;
  return mahjong.applyEvent(view, { ...next, type: 'discarded', tile: action.tile });
}

function previewDoudizhu(
  { doudizhu }: Paili,
  view: DoudizhuView,
  action: DoudizhuAction,
): DoudizhuView {
  const next = { seq: view.seq + 1, seat: view.seat as number };
  if (action.type === 'pass')
    return doudizhu.applyEvent(view, { ...next, type: 'passed', endsTrick: false });
  if (action.type !== 'play') return view;
  const { cards, as } = action;
  const rules = doudizhu.rulesOf(view);
  const checked = rules.check(view.hand, cards, view.last);
  const play = as
    ? rules
        .readings(cards)
        .find(
          ({ type, rank, length }) => type === as.type && rank === as.rank && length === as.length,
        )
    : checked.ok && checked.play;
  const { multiplier, bombs } = view;
  return play
    ? doudizhu.applyEvent(view, { ...next, type: 'played', play, multiplier, bombs })
    : view;
}

export function preview(paili: Paili, game: GameName, view: View, action: Action): View {
  const moved =
    game === 'mahjong'
      ? previewMahjong(paili, view as MahjongView, action as MahjongAction)
      : previewDoudizhu(paili, view as DoudizhuView, action as DoudizhuAction);
  return { ...moved, seq: view.seq, asked: false, actions: [] };
}
