/** Dou Dizhu's options in a player's words. */
import { baseField, flag, oneOf } from '../../room/form';
import type { Catalogue } from '../../room/form';
import { DD_MAX_BASE } from './constants.generated';
import type { DoudizhuSettings } from './types.generated';

const COMMON = ['base', 'bombCap', 'doubling', 'fourWithTwo', 'noShuffle', 'kittyBonus'];
const THREE_PLAYERS = ['bidding', ...COMMON];

export const CATALOGUE: Catalogue<DoudizhuSettings> = {
  unchosen: ['wilds', 'conceded'],
  fields: {
    bidding: oneOf(
      ['叫地主', 'Bidding'],
      ['如何决定地主。', 'How the landlord is chosen.'],
      [
        ['score', '叫分', 'bid 1 to 3'],
        ['rob', '抢地主', 'call and rob'],
      ],
    ),
    doubling: flag(
      ['可加倍', 'doubling'],
      ['不加倍', 'no doubling'],
      ['出牌前每人可加倍或明牌。', 'Before play, each may double or show their hand.'],
    ),
    fourWithTwo: flag(
      ['可四带二', 'four with two'],
      ['不可四带二', 'no four with two'],
      ['四张可带两单或两对。', 'Four alike may carry two singles or two pairs.'],
    ),
    noShuffle: flag(
      ['不洗牌', 'barely shuffled'],
      ['洗牌', 'shuffled'],
      ['同点数的牌常发到一起，炸弹更多。', 'Cards of a rank tend to stay together.'],
    ),
    kittyBonus: flag(
      ['底牌翻倍', 'kitty bonus'],
      ['底牌不翻倍', 'no kitty bonus'],
      ['特殊的底牌翻2到4倍。', 'Some kitties multiply the stake by 2, 3 or 4.'],
    ),
    bombCap: {
      label: ['炸弹上限', 'Bomb limit'],
      help: ['最多几个炸弹参与翻倍。', 'How many bombs may multiply the stake.'],
      values: () => [3, 4, 5, null],
      say: (cap: number | null) =>
        cap === null ? ['炸弹不封顶', 'no bomb limit'] : [`${cap}炸封顶`, `up to ${cap} bombs`],
    },
    base: baseField(DD_MAX_BASE),
  },
  presets: {
    classic: { title: ['经典斗地主', 'Classic Dou Dizhu'], keys: THREE_PLAYERS },
    happy: { title: ['欢乐斗地主', 'Happy Dou Dizhu'], keys: COMMON },
    laizi: { title: ['癞子斗地主', 'Dou Dizhu with wilds'], keys: THREE_PLAYERS },
    tiandi: { title: ['天地癞子', 'Dou Dizhu with two wild ranks'], keys: THREE_PLAYERS },
    twoPlayer: { title: ['二人斗地主', 'Two-player Dou Dizhu'], keys: COMMON },
  },
};
