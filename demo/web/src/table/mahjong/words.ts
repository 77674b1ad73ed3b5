import type { MahjongSuit } from 'paili';
import { t } from '../../language';
import type { Phrase } from '../../language';
import { SUIT_NAMES } from '../../names';

export const MOVE_NAMES = {
  chi: ['吃', 'Chi'],
  peng: ['碰', 'Peng'],
  gang: ['杠', 'Kong'],
  hu: ['胡', 'Win'],
  pass: ['过', 'Pass'],
} satisfies Record<string, Phrase>;

export const WIN_NAMES = {
  selfDraw: ['自摸', 'Self-draw'],
  discard: ['胡', 'Win'],
  robbedKong: ['抢杠胡', 'Robbed kong'],
} satisfies Record<string, Phrase>;

export function voidName(suit: MahjongSuit): string {
  return t(`缺${SUIT_NAMES[suit][0]}`, `No ${suit}`);
}
