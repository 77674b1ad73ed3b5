// Generated from the C headers by `npm run generate`.
import type { MahjongPreset } from './types.generated';

export const LITE_PRESETS: MahjongPreset[] = ["standard","hongzhong","xuezhan","xueliu","guangdong","guobiao","hongkong","taiwan","zhuanzhuan","hangzhou","kawuxing"];

export const PRESETS_OF_BUILT_IN_FANS: MahjongPreset[] = ["standard","hongzhong","xuezhan","xueliu","guangdong","zhuanzhuan"];
