// Generated from the C headers by `npm run generate`.
export interface WasmExports {
  memory: { buffer: ArrayBuffer };
  call_floor: (sizes: number) => number;
  doudizhu_can_beat: (count: number, follows: number) => number;
  doudizhu_check: (handCount: number, count: number, follows: number) => number;
  doudizhu_hints: (count: number, follows: number) => number;
  doudizhu_is_card: (card: number) => number;
  doudizhu_legal_plays: (count: number, follows: number, first: number) => number;
  doudizhu_readings: (count: number, limit: number) => number;
  doudizhu_set_last: (count: number, type: number, rank: number, length: number) => number;
  doudizhu_sort: (count: number) => number;
  fault_value: () => number;
  fault_why: () => number;
  input_at: () => number;
  mahjong_advice: (sizes: number) => number;
  mahjong_arrange: (sizes: number) => number;
  mahjong_can_win: (sizes: number) => number;
  mahjong_outlook: (sizes: number) => number;
  mahjong_score: (sizes: number, flagsLength: number, winTile: number) => number;
  mahjong_shanten: (sizes: number) => number;
  mahjong_sort: (sizes: number) => number;
  mahjong_ting_list: (sizes: number) => number;
  mahjong_wait_value: (sizes: number, discard: number, wait: number) => number;
  output_at: () => number;
  pieces_at: () => number;
  rules_at: (game: number) => number;
  rules_compile: (game: number, length: number) => number;
  rules_preset: (game: number, preset: number) => number;
  rules_size: (game: number) => number;
}
