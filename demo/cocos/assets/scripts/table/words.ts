import type { MahjongAction, MahjongResult, MahjongSettledWin } from 'paili';

export const VERBS: Record<MahjongAction['type'], string> = {
  discard: '打',
  ting: '报听',
  declare: '报听',
  pass: '过',
  chi: '吃',
  peng: '碰',
  gang: '杠',
  kaigang: '开杠',
  hu: '胡',
  exchange: '换牌',
  void: '缺',
  ready: '下一局',
  stake: '加注',
  bonus: '亮牌',
  mixed: '下蛋',
  extend: '补蛋',
  reveal: '起手胡',
  take: '要海底',
};

export const SUITS = { wan: '万', tiao: '条', tong: '筒' };

export const WINS: Record<MahjongSettledWin['kind'], string> = {
  selfDraw: '自摸',
  discard: '胡',
  robbedKong: '抢杠胡',
  robbedFlower: '抢花胡',
};

export const REASONS: Record<MahjongResult['ledger'][number]['reason'], string> = {
  win: '胡牌',
  kong: '杠',
  transfer: '呼叫转移',
  refund: '退税',
  pig: '查花猪',
  notReady: '查叫',
  tally: '计牌',
  declared: '报听',
  opening: '起手胡',
  bomb: '炸弹',
  liability: '包赔',
};

export function signed(points: number): string {
  return points > 0 ? `+${points}` : `${points}`;
}
