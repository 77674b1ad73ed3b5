/** Everything that the package exports beside `load`. */
export { PailiError } from './common/error';
export { explain } from './common/explain';
export { insecureSeed } from './table/seed';

export type { Codec } from './common/codec';
export type { ErrorCode, RefusalCode } from './common/error';
export type { Refusal } from './common/explain';
export type { NumberList } from './common/values';

export type {
  MahjongArrangement,
  MahjongFanConditions,
  MahjongGroup,
  MahjongMeld,
  MahjongPreset,
  MahjongSuit,
} from './abi/types.generated';
export type { Mahjong } from './mahjong';
export type { MahjongFan, MahjongFanChanges, MahjongFanSetting } from './mahjong/fans';
export type { MahjongScore, MahjongWin } from './mahjong/score';
export type { MahjongContext } from './mahjong/hand';
export type {
  MahjongAdvice,
  MahjongAdviceContext,
  MahjongDraw,
  MahjongOutlook,
} from './mahjong/queries';
export type { MahjongOptions, MahjongRules, MahjongSettings } from './mahjong/rules';
export type { MahjongClaimContext } from './mahjong/claims';
export type {
  MahjongAction,
  MahjongResult,
  MahjongSeat,
  MahjongSettledWin,
} from './abi/types.generated';
export type {
  MahjongBot,
  MahjongEvent,
  MahjongRecord,
  MahjongReplay,
  MahjongTable,
  MahjongTableOptions,
  MahjongView,
} from './mahjong/table';

export type {
  DoudizhuPlay,
  DoudizhuPlayType,
  DoudizhuPreset,
  DoudizhuSettings,
} from './abi/types.generated';
export type { Doudizhu } from './doudizhu';
export type { DoudizhuOptions, DoudizhuRules } from './doudizhu/rules';
export type { DoudizhuAction, DoudizhuResult, DoudizhuSeat } from './abi/types.generated';
export type {
  DoudizhuBot,
  DoudizhuEvent,
  DoudizhuRecord,
  DoudizhuReplay,
  DoudizhuTable,
  DoudizhuTableOptions,
  DoudizhuUnseen,
  DoudizhuView,
} from './doudizhu/table';

export type { BotLevel, Payment, Phase } from './abi/types.generated';
export type { Bot, BotOptions, RankedAction, Thought } from './table/bot';
export type { Answer } from './table/client';
export type { GameTypes } from './table/game';
export type { GameRecord, Replay } from './table/record';
export type { Seed } from './table/seed';
export type { ActOptions, Table, TableOptions, Viewer } from './table/table';
