/** Mahjong's options in a player's words. `preset_forms.ts` says which of them each preset offers. */
import type { Words } from '../../common/language';
import { amount, baseField, flag, oneOf, PLAYERS } from '../../room/form';
import type { Catalogue, Wording } from '../../room/form';
import { PL_MAX_BASE } from '../../room/constants.generated';
import { format } from './notation';
import type { MahjongSettings } from './options';
import { PRESET_FORMS } from './preset_forms';
import { PRESETS_OF_BUILT_IN_FANS } from './presets.generated';
import type { MahjongBirds } from './types.generated';

type Field = Wording<MahjongSettings>;

const RED_DRAGON = 31;

const wilds: Field = {
  label: ['癞子', 'Wilds'],
  help: ['癞子可以当任意一张牌。', 'A wild stands for any tile.'],
  values: () => [[], [RED_DRAGON]],
  say(tiles: number[] | null) {
    if (!tiles) return ['翻牌定癞子', 'a turned wild'];
    if (!tiles.length) return ['无癞子', 'no wilds'];
    return [`癞子：${format(tiles, 'zh')}`, `${format(tiles)} is wild`];
  },
  isNotable: (options) => options.wilds?.length,
};

const cap: Field = {
  label: ['封顶', 'Cap'],
  help: ['一手牌最多算这么多。', 'The most that a hand can count for.'],
  values: () => [2, 3, 4, 5, 6, 0],
  say(most: number, { combine, points }) {
    if (!most) return ['不封顶', 'no cap'];
    if (combine === 'power' || points) return [`${most}番封顶`, `cap of ${most} fan`];
    return [`${most}${combine === 'product' ? '倍' : '分'}封顶`, `cap of ${most}`];
  },
  isNotable: (options) => options.cap,
};

const birds: Field = {
  label: ['扎鸟/买马', 'Birds'],
  help: ['胡牌后翻几张牌，中了就加分。', 'Tiles turned after a win. Each hit raises it.'],
  values: (usual) => [null, ...[1, 2, 4, 6, 8].map((count) => ({ ...usual.birds, count }))],
  say(turned: MahjongBirds | null) {
    if (!turned) return ['不扎鸟', 'no birds'];
    const { count, mode, onPayers, lastTile } = turned;
    const zh = mode === 'seat' && !onPayers && !lastTile ? `买${count}马` : `扎${count}鸟`;
    return [zh, count === 1 ? '1 bird' : `${count} birds`];
  },
  isNotable: (options) => options.birds,
};

const stakes: Field = {
  label: ['漂/跑', 'Stakes'],
  help: [
    '发牌前每人暗选一个数，加在输赢上。',
    "Each picks one before the deal. It adds to that seat's payments.",
  ],
  values: () => [[], [0, 1], [0, 1, 2], [0, 1, 2, 3]],
  say(listed: number[]) {
    const choices = listed?.join('/');
    return choices ? [`可漂${choices}分`, `stakes of ${choices}`] : ['不漂', 'no stakes'];
  },
  isNotable: (options) => options.stakes,
};

const EXTRA_FANS: [ids: string[], words: Words][] = [
  [
    ['tianhu', 'dihu'],
    ['天地胡', 'heavenly and earthly wins'],
  ],
  [
    ['daiyaojiu', 'jiangdui', 'menqing', 'zhongzhang'],
    ['幺九将对、门清中张', 'terminals, 2-5-8 pungs, concealed and simples'],
  ],
];

function turnOn(groups: typeof EXTRA_FANS): object {
  const fans: Record<string, boolean> = {};
  for (const [ids] of groups) for (const id of ids) fans[id] = true;
  return fans;
}

const fans: Field = {
  label: ['加番', 'More fans'],
  help: ['另外算番的牌型。', 'Hands that score beside the usual ones.'],
  unchanged: {},
  values: () => [[], [EXTRA_FANS[0]], [EXTRA_FANS[1]], EXTRA_FANS].map(turnOn),
  say(settings: Record<string, unknown>) {
    const on = EXTRA_FANS.filter(([ids]) => ids.every((id) => settings[id]));
    const join = (column: number, comma: string): string =>
      on.map(([, words]) => words[column]).join(comma);
    return on.length ? [join(0, '、'), join(1, ', ')] : null;
  },
};

const FIELDS: Record<string, Field> = {
  players: PLAYERS,
  wilds,
  exchange: {
    ...flag(
      ['换三张', 'exchange three'],
      ['不换三张', 'no exchange'],
      ['开局每人交换三张同花色的牌。', 'Each seat passes on three tiles of one suit.'],
    ),
    isNotable: (options) => options.exchange,
  },
  exchangeTo: {
    ...oneOf(
      ['换牌方向', 'Exchange with'],
      ['三张牌换给谁。', 'Who gets the three tiles.'],
      [
        [null, '随机换', 'passed at random'],
        ['next', '换给下家', 'passed to the next seat'],
        ['opposite', '换给对家', 'passed across'],
        ['previous', '换给上家', 'passed to the previous seat'],
      ],
    ),
    dependsOn: { exchange: [true], players: [4] },
  },
  chi: flag(
    ['可吃', 'chi'],
    ['不可吃', 'no chi'],
    ['可以吃上家的牌组成顺子。', "A run may be made with the previous seat's discard."],
  ),
  discardWin: flag(
    ['可点炮', 'wins on discards'],
    ['只能自摸', 'self-draws only'],
    ['可以胡别人打出的牌。', "A seat may win on another's discard."],
  ),
  multiWin: flag(
    ['一炮多响', 'several winners'],
    ['截胡', 'nearest winner only'],
    ['一张牌可以几家同时胡。', 'Every seat that can win on a tile does.'],
  ),
  robKong: oneOf(
    ['抢杠胡', 'Robbing a kong'],
    ['可以胡别人补杠的那张牌。', 'A seat may win on the tile that another adds to a peng.'],
    [
      ['off', '不可抢杠', 'no robbing'],
      ['one', '可抢杠', 'kongs may be robbed'],
      ['all', '抢杠全包', 'a robbed seat pays for all'],
    ],
  ),
  sevenPairs: flag(
    ['可胡七对', 'seven pairs'],
    ['不可胡七对', 'no seven pairs'],
    ['七个对子也算胡牌。', 'Seven pairs are a winning hand.'],
  ),
  readyLock: flag(
    ['可报听', 'declaring ready'],
    ['不报听', 'no declaring'],
    ['报听后不能再换牌。', 'A ready seat may declare, which locks its hand.'],
  ),
  selfDraw: oneOf(
    ['自摸', 'Self-draw'],
    ['自摸怎么加分。', 'What a self-draw adds.'],
    [
      ['addBase', '自摸加底', 'a self-draw adds the base'],
      ['addFan', '自摸加番', 'a self-draw adds a fan'],
    ],
  ),
  fedKongWin: oneOf(
    ['点杠花', 'Win after a fed kong'],
    ['直杠后杠上开花由谁给分。', 'Who pays when a claimed kong draws the winning tile.'],
    [
      ['discard', '点杠花算点炮', 'the feeder pays a kong win'],
      ['selfDraw', '点杠花算自摸', 'all pay a kong win'],
    ],
  ),
  kongTransfer: oneOf(
    ['呼叫转移', 'Kong money'],
    ['杠上炮时杠分的去向。', "Where a kong's money goes if the next discard is won on."],
    [
      ['full', '呼叫转移', 'kong money goes to the winner'],
      ['refund', '杠上炮退杠分', 'kong money is refunded'],
      ['off', '不转移', 'kong money stays'],
    ],
  ),
  sparePigs: flag(
    ['打缺不算花猪', 'unlucky pigs are spared'],
    ['查花猪', 'every pig pays'],
    ['一直在打定缺花色的人不算花猪。', 'A seat that discarded only its void suit is no pig.'],
  ),
  liability: flag(
    ['包牌', 'liability'],
    ['不包牌', 'no liability'],
    ['喂了三口的人替大家给分。', 'A seat that fed three melds pays for all.'],
  ),
  drawVoidsKongs: flag(
    ['荒庄荒杠', 'a draw voids kongs'],
    ['荒庄不荒杠', 'kongs stand in a draw'],
    ['流局时杠分不算。', 'Kongs earn nothing in a drawn hand.'],
  ),
  turnedBonus: oneOf(
    ['痞子', 'Bonus tiles'],
    ['翻出的牌中有几种算痞子。', 'How many kinds the turned tile makes bonus tiles.'],
    [
      [1, '三皮四赖', 'one turned bonus kind'],
      [2, '七皮四赖', 'two turned bonus kinds'],
    ],
  ),
  kongDraws: amount(
    [
      ['开杠', 'Kong draws'],
      ['听牌后开杠翻几张。', "How many tiles a ready hand's kong turns."],
      ['开杠%张', 'a kong turns %'],
    ],
    [2, 4],
  ),
  fans,
  minFan: amount(
    [
      ['起胡', 'Minimum'],
      ['至少几番才能胡。', 'The fewest fan that a win needs.'],
      ['%番起胡', 'at least % fan'],
      ['不限起胡', 'no minimum'],
    ],
    [0, 1, 3],
  ),
  stakes,
  birds,
  cap,
  showWins: flag(
    ['胡牌即显番', 'fans shown at once'],
    ['结算时显番', 'fans shown at the end'],
    ['胡牌时马上公布番型。', "Everyone sees a win's fans when it happens."],
  ),
  showHands: flag(
    ['结算亮牌', 'all hands shown'],
    ['只亮胡家', 'only winners shown'],
    ['结算时亮出所有人的手牌。', 'Every hand is shown when it is settled.'],
  ),
  base: baseField(PL_MAX_BASE),
};

export const CATALOGUE: Catalogue<MahjongSettings> = {
  fields: FIELDS,
  presets: PRESET_FORMS,
  unchosen: ['bonusTiles', 'askAll'],
  shortlist: ({ fansFrom }) => (fansFrom ? [fansFrom] : PRESETS_OF_BUILT_IN_FANS),
};
