/** Guandan's options in a player's words. */
import { amount, baseField, flag, oneOf } from '../../room/form';
import type { Catalogue } from '../../room/form';
import { GD_MAX_BASE } from './constants.generated';
import type { GuandanSettings } from './types.generated';

const FIELDS: Catalogue<GuandanSettings>['fields'] = {
  tribute: flag(
    ['进贡', 'tribute'],
    ['不进贡', 'no tribute'],
    ['下游向上游进贡最大的牌。', 'The losers give their highest card to the winners.'],
  ),
  doubleAdvance: amount(
    [
      ['双下', 'First and second'],
      ['包揽前两名升几级。', 'The levels gained by finishing first and second.'],
      ['双下升%级', 'a double win gains %'],
    ],
    [3, 4],
  ),
  passA: oneOf(
    ['过A', 'Passing A'],
    ['打A拿到头游时，对家的名次要求。', "What the first finisher's partner must do."],
    [
      ['partnerNotLast', '对家非末游过A', 'partner not last to pass A'],
      ['partnerSecond', '双上才过A', 'partner second to pass A'],
      ['anyWin', '头游即过A', 'any win passes A'],
    ],
  ),
  triesAtA: amount(
    [
      ['打A次数', 'Tries at A'],
      ['几次不过就降级。', 'How many failures send a team back.'],
      ['%次不过A降级', '% tries at A'],
      ['打A不限次', 'any number of tries at A'],
    ],
    [3, null],
  ),
  base: baseField(GD_MAX_BASE),
};

export const CATALOGUE: Catalogue<GuandanSettings> = {
  unchosen: ['level'],
  fields: FIELDS,
  presets: { standard: { title: ['掼蛋', 'Guandan'], keys: Object.keys(FIELDS) } },
};
