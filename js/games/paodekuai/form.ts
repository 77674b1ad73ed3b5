/** Paodekuai's options in a player's words. */
import { amount, baseField, flag, oneOf, PLAYERS } from '../../room/form';
import type { Catalogue } from '../../room/form';
import { PK_MAX_BASE } from './constants.generated';
import type { PaodekuaiSettings } from './types.generated';

const FIELDS: Catalogue<PaodekuaiSettings>['fields'] = {
  players: PLAYERS,
  mustBeat: flag(
    ['有牌必管', 'must beat'],
    ['可不要', 'may pass'],
    ['管得上就必须出。', 'A seat that can beat the last play may not pass.'],
  ),
  firstLead: oneOf(
    ['首局先出', 'First lead'],
    ['第一局由谁先出。', 'Who leads the first hand.'],
    [
      ['spadeThree', '♠3先出', '♠3 leads'],
      ['heartThree', '♥3先出', '♥3 leads'],
      ['random', '随机先出', 'random lead'],
    ],
  ),
  fourThree: flag(
    ['可四带三', 'four with three'],
    ['不可四带三', 'no four with three'],
    ['四张可带任意三张。', 'Four alike may carry any three cards.'],
  ),
  acesBomb: flag(
    ['三A算炸弹', 'AAA is a bomb'],
    ['三A不算炸弹', 'AAA is no bomb'],
    ['三张A是最大的炸弹。', 'Three aces are the highest bomb.'],
  ),
  splitBombs: flag(
    ['炸弹可拆', 'bombs may be split'],
    ['炸弹不可拆', 'bombs stay whole'],
    ['炸弹可以拆开出。', "A play may take some of a bomb's cards."],
  ),
  heartTen: oneOf(
    ['红桃10', '♥10'],
    ['拿到♥10的人输赢更大。', 'Raises what its holder wins or loses.'],
    [
      ['off', '不扎鸟', 'no ♥10 bonus'],
      ['double', '♥10翻倍', '♥10 doubles'],
      ['addFive', '♥10加5分', '♥10 adds 5'],
    ],
  ),
  bombPoints: amount(
    [
      ['炸弹分', 'Bombs'],
      ['每个炸弹向每家收的分。', 'What a bomb takes from each other seat.'],
      ['炸弹%分', 'bombs pay %'],
    ],
    [0, 5, 10],
  ),
  base: baseField(PK_MAX_BASE),
};

const keys = Object.keys(FIELDS);
const values = { players: [2, 3] };

export const CATALOGUE: Catalogue<PaodekuaiSettings> = {
  unchosen: ['openingCard', 'nextHasOne'],
  fields: FIELDS,
  presets: {
    classic: { title: ['16张跑得快', '16-card Paodekuai'], keys, values },
    fifteen: {
      title: ['15张跑得快', '15-card Paodekuai'],
      keys: keys.filter((key) => key !== 'acesBomb'),
      values,
    },
  },
};
