import type { DoudizhuView } from 'paili';
import { t } from '../../language';
import { Cards } from '../../pieces/card';
import type { Player } from '../session';

/** What explains a Dou Dizhu bill: who won, what raised the stake, and the cards left over. */
export function DoudizhuOutcome({ view, players }: { view: DoudizhuView; players: Player[] }) {
  if (!view.result) return null;
  const { winner, landlord, multiplier, robs, bombs, bombFactor, spring, antiSpring } = view.result;
  const { base, cap } = view.options;
  const capped = view.ledger.some(({ amount }) => amount === base * cap);
  const causes = [
    t(`底分 ${base}`, `Base ${base}`),
    view.options.bidding === 'score' && view.bid > 0 && t(`叫 ${view.bid} 分`, `Bid ${view.bid}`),
    view.seats.some(({ shown }) => shown) && t('明牌', 'Hand shown'),
    robs > 0 && t(`抢地主 ${robs} 次`, `Robs: ${robs}`),
    bombs > 0 && t(`炸弹 ${bombs} 个 ×${bombFactor}`, `Bombs: ${bombs}, ×${bombFactor}`),
    spring && t('春天', 'Spring'),
    antiSpring && t('反春', 'Anti-spring'),
    t(`公共倍数 ×${multiplier}`, `Multiplier ×${multiplier}`),
    capped && t(`封顶 ${cap}`, `Capped at ${cap}`),
  ];
  return (
    <>
      <p class="verdict">
        {winner === landlord
          ? t('地主获胜', 'The landlord wins')
          : t('农民获胜', 'The farmers win')}
      </p>
      <div class="row">{causes.map((cause) => cause && <span class="chip">{cause}</span>)}</div>
      {view.seats.map(({ hand, factor }, seat) => (
        <div class="win row">
          <bdi>{players[seat].name}</bdi>
          {seat === landlord && <b class="badge gold">{t('地主', 'Landlord')}</b>}
          {factor > 1 && <b class="badge red">×{factor}</b>}
          <Cards cards={hand ?? []} wilds={view.wilds} />
        </div>
      ))}
    </>
  );
}
