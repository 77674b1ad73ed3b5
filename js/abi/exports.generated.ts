// Generated from the C headers by `npm run generate`.
export interface WasmExports {
  memory: { buffer: ArrayBuffer };
  call_floor: (sizes: number) => number;
  fault_value: () => number;
  fault_why: () => number;
  input_at: () => number;
  mahjong_advice: (sizes: number) => number;
  mahjong_arrange: (sizes: number) => number;
  mahjong_can_win: (sizes: number) => number;
  mahjong_outlook: (sizes: number) => number;
  mahjong_shanten: (sizes: number) => number;
  mahjong_sort: (sizes: number) => number;
  mahjong_ting_list: (sizes: number) => number;
  output_at: () => number;
  pieces_at: () => number;
  rules_at: (game: number) => number;
  rules_compile: (game: number, length: number) => number;
  rules_preset: (game: number, preset: number) => number;
  rules_size: (game: number) => number;
}
