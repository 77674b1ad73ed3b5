import type { DoudizhuView, Payment } from 'paili';
import { t } from '../../language';
import { Card, Cards } from '../../pieces/card';
import type { Player } from '../session';
import type { CardStyle } from './style';

function bidWords(view: DoudizhuView, seat: number): string {
  const { bid, passed } = view.seats[seat];
  if (passed) return t(view.options.bidding === 'rob' && view.bid ? '不抢' : '不叫', 'Pass');
  if (!bid) return '';
  return view.options.bidding === 'score' ? t(`${bid} 分`, `Bid ${bid}`) : t('要地主', 'Landlord!');
}

function causesOf(view: DoudizhuView): (string | false)[] {
  const { multiplier, robs, bombs, bombFactor, spring, antiSpring, kittyFactor = 1 } = view.result!;
  const { base, bidding } = view.options;
  const shown = view.seats.some((seat) => seat.shown);
  const others = bombFactor * kittyFactor * (shown ? 2 : 1) * (spring || antiSpring ? 2 : 1);
  const robFactor = multiplier % others ? '' : ` ×${multiplier / others}`;
  return [
    t(`底分 ${base}`, `Base ${base}`),
    bidding === 'score' && view.bid > 0 && t(`叫 ${view.bid} 分`, `Bid ${view.bid}`),
    shown && t('明牌 ×2', 'Hand shown ×2'),
    robs > 0 && t(`抢地主 ${robs} 次${robFactor}`, `Robs: ${robs},${robFactor}`),
    kittyFactor > 1 && t(`底牌 ×${kittyFactor}`, `Kitty ×${kittyFactor}`),
    bombs > 0 && t(`炸弹 ${bombs} 个 ×${bombFactor}`, `Bombs: ${bombs}, ×${bombFactor}`),
    spring && t('春天 ×2', 'Spring ×2'),
    antiSpring && t('反春 ×2', 'Anti-spring ×2'),
    t(`公共倍数 ×${multiplier}`, `Multiplier ×${multiplier}`),
  ];
}

function working(view: DoudizhuView, { from, to, amount }: Payment, players: Player[]) {
  const { seats, options } = view;
  const { multiplier } = view.result!;
  const { base, cap } = options;
  const doubled = [from, to].filter((seat) => seats[seat].factor > 1);
  if (amount === multiplier * base && !doubled.length) return [];
  return [
    t(`倍数 ${multiplier}`, `Multiplier ${multiplier}`),
    ...doubled.map(
      (seat) => `${players[seat].name} ${t('加倍', 'doubled')} ×${seats[seat].factor}`,
    ),
    amount === base * cap && t(`封顶 ${cap}`, `capped at ${cap}`),
    base > 1 && t(`底分 ×${base}`, `base ×${base}`),
  ];
}

export const DOUDIZHU: CardStyle<DoudizhuView> = {
  wilds: (view) => view.wilds,
  head: (view) => (
    <>
      {view.wilds.length > 0 && <Cards cards={view.wilds} wilds={view.wilds} />}
      <span class="kitty" role="group" aria-label={t('底牌', 'Kitty')}>
        {[0, 1, 2].map((index) => (
          <Card card={view.kitty[index]} />
        ))}
      </span>
      <b class="multiplier" title={t('倍数', 'Multiplier')}>
        ×{view.multiplier}
      </b>
    </>
  ),
  badges({ landlord, seats, conceded, faceUp, phase }, seat) {
    const { factor } = seats[seat];
    return (
      <>
        {landlord === seat && <b class="badge gold">{t('地主', 'Landlord')}</b>}
        {factor > 1 && <b class="badge red">×{factor}</b>}
        {!!conceded && landlord !== null && landlord !== seat && (
          <b class="badge">{t(`让 ${conceded} 张`, `Keeps ${conceded}`)}</b>
        )}
        {phase === 'bidding' && faceUp?.seat === seat && <Card card={faceUp.card} />}
      </>
    );
  },
  beforePlay(view, seat) {
    const words = view.phase === 'bidding' && bidWords(view, seat);
    return words && <span class="speech brush">{words}</span>;
  },
  news: ({ phase, redeals }) =>
    phase === 'bidding' && redeals > 0
      ? t(`无人叫地主，第 ${redeals} 次重新发牌`, `All passed, so this is redeal ${redeals}`)
      : '',
  outcome: (view) => ({
    verdict:
      view.result!.winner === view.landlord
        ? t('地主获胜', 'The landlord wins')
        : t('农民获胜', 'The farmers win'),
    causes: causesOf(view),
  }),
  working,
};
