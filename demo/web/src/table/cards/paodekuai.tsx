import type { PaodekuaiView } from 'paili/paodekuai';
import { t } from '../../language';
import { cardName } from '../../pieces/card';
import type { Player } from '../session';
import type { CardStyle } from './style';

function causesOf({ result, options }: PaodekuaiView, players: Player[]): (string | false)[] {
  const { seats, heartTen, liable } = result!;
  const { base, bombPoints } = options;
  const losses = seats.map(({ left, shutOut, points }, seat) => {
    const cards = t(
      `剩 ${left} 张${shutOut ? '，关门 ×2' : ''}`,
      `${left} left${shutOut ? ', shut out ×2' : ''}`,
    );
    return left > 0 && `${players[seat].name} ${cards}: ${t(`${points} 分`, `${points} pt`)}`;
  });
  const bird = options.heartTen === 'double' ? '×2' : '+5';
  return [
    t(`底分 ${base}`, `Base ${base}`),
    ...losses,
    heartTen !== null && `${players[heartTen].name} ♥10 ${bird}`,
    liable !== null && t(`${players[liable].name} 包赔`, `${players[liable].name} pays for all`),
    seats.some(({ bombs }) => bombs) && t(`每炸 ${bombPoints} 分`, `${bombPoints} pt a bomb`),
  ];
}

export const PAODEKUAI: CardStyle<PaodekuaiView> = {
  wilds: () => [],
  head: () => null,
  badges({ seats, result }, seat) {
    const { bombs } = (result ?? { seats }).seats[seat];
    return (
      <>
        {!result && seats[seat].count === 1 && <b class="badge red">{t('报单', 'Last card')}</b>}
        {bombs > 0 && <b class="badge gold">{t(`炸弹 ${bombs}`, `Bombs: ${bombs}`)}</b>}
      </>
    );
  },
  news({ openingCard, seats }) {
    if (openingCard === null || seats.some(({ plays }) => plays)) return '';
    const card = cardName(openingCard);
    return t(`首手必须带 ${card}`, `The first play must hold ${card}`);
  },
  outcome(view, players) {
    const { name } = players[view.result!.winner];
    return { verdict: t(`${name} 先出完`, `First out: ${name}`), causes: causesOf(view, players) };
  },
};
