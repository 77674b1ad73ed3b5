import type { Phrase } from '../../language';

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
