/** The rules that a client of release 0.1.0 knows. At any other table it would stall or misjudge. */
import { z } from 'zod';
import type { GameName } from '../../client/protocol';
import type { RoomRules } from './rules';

export const FIRST_PRESETS: Partial<Record<GameName, string[]>> = {
  mahjong: ['standard', 'hongzhong', 'xuezhan', 'xueliu', 'guangdong'],
  doudizhu: ['classic', 'happy', 'laizi', 'tiandi'],
};

const words = (text: string) => text.trim().split(/\s+/);
const oneOf = (text: string) => z.enum(words(text));

/** An object with no keys but these, of which `narrowed` have had values added since. */
function only(keys: string, narrowed: Record<string, z.ZodType> = {}) {
  const plain = Object.fromEntries(words(keys).map((key) => [key, z.unknown()]));
  return z.strictObject({ ...plain, ...narrowed }).partial();
}

const BUILT_IN_FANS = words(`
  pinghu pengpenghu jingoudiao jiangdui qidui shisanyao qingyise hunyise ziyise daiyaojiu zhongzhang
  menqing gen wugui gangshanghua gangshangpao qianggang haidi tianhu dihu zimo`);

const Count = z.number().or(only('min max'));
const Effect = oneOf('addFan multiply addBase');

const Conditions = only(
  `honors ranks allPungs terminals pungsOf seatWindPung wildGame selfDraw afterKong robbedKong
  lastTile firstTurn dealer`,
  {
    shapes: z.array(oneOf('standard sevenPairs thirteenOrphans wilds')),
    ...Object.fromEntries(
      words('suits roots kongs openMelds wilds handTiles').map((key) => [key, Count]),
    ),
  },
);

const Fan = only('value name nameEn excludes', {
  when: Conditions,
  per: oneOf('root kong openMeld wild'),
  effect: Effect,
});

const Fans = z
  .record(z.string(), Fan.or(z.literal(false)))
  .refine((fans) =>
    Object.entries(fans).every(([id, fan]) => !fan || fan.when || BUILT_IN_FANS.includes(id)),
  );

const OPTIONS: Partial<Record<GameName, z.ZodType>> = {
  mahjong: only(
    `suits honors flowers handSize wilds wildSuits wildDiscard fifthCopy wildsWin sevenPairs
    quadAsTwoPairs thirteenOrphans pairRanks voidSuit players base chi discardWin multiWin passedWin
    passedPeng mustWinInLast exchange wildFlip readyLock askAll liability drawVoidsKongs checkPigs
    checkReady refundKongs cap minValue`,
    {
      robKong: oneOf('off one all'),
      afterWin: oneOf('end leave stay'),
      birds: only('count extraWithoutWild noneIsAll reserve', {
        mode: oneOf('159 seat rank'),
      }).nullable(),
      kongPay: only('claimed added concealed').nullable(),
      lateKong: oneOf('paid unpaid forbidden'),
      kongTransfer: oneOf('off full refund'),
      fedKongWin: oneOf('selfDraw discard'),
      nextDealer: oneOf('winner rotate'),
      combine: oneOf('highest sum product power'),
      selfDraw: Effect,
      fans: Fans,
    },
  ),
  doudizhu: only(
    `kickerRepeats rocketAsKickers adjacentTrioKickers quadAsTwoPairs fourWithTwo jokerKickers
    twoInChains longBombs wilds wildTurns doubling bombCap cap base`,
    { bidding: oneOf('score rob'), bombFactors: only('soft hard pure longBomb rocket') },
  ),
};

/** Names the first thing in a room's rules that came after that release, if there is one. */
export function findNewer({ game, preset, options }: RoomRules): string | undefined {
  const known = OPTIONS[game];
  if (!known) return game;
  if (!FIRST_PRESETS[game]?.includes(preset)) return `the preset ${preset}`;
  const issue = known.safeParse(options).error?.issues[0];
  if (!issue) return undefined;
  const keys = issue.code === 'unrecognized_keys' ? issue.keys.slice(0, 1) : [];
  return `with this value of options.${[...issue.path, ...keys].join('.')}`;
}
