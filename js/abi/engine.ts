/** One instance of the binary, with views of its scratch memory (see `wasm/scratch.h`). */
import { fail } from '../common/error';
import type { ErrorCode } from '../common/error';
import { codeOf } from '../common/explain';
import { PL_INPUT_BYTES, PL_OUTPUT_BYTES, PL_PIECE_BYTES } from './constants.generated';
import type { WasmExports } from './exports.generated';
import { setRecipes } from './recipes';
import { MAKERS } from './schemas.generated';
import { decode, encode } from './wire';
import type { Schema } from './wire';

export type { WasmExports };

export interface Engine {
  wasm: WasmExports;
  heap: Uint8Array;
  pieces: Uint8Array;
  input: Uint8Array;
  output: Uint8Array;
  /** The compiled rules that the core holds now, by game. */
  activeRules: (Uint8Array | null)[];
  /** The packed state of the table that the core holds now. */
  resident: object | null;
  /** Rule sets built for views and saves, by their options. */
  cache: Record<string, unknown>;
  /** Returns an export's result, or throws the error that a negative one stands for. */
  check: (result: number) => number;
  /** Packs a value into the input and returns its length. */
  send: (schema: Schema, value: unknown, code: ErrorCode, name: string) => number;
  /** Checks an export's result and unpacks its output. */
  receive: <T>(schema: Schema<T>, result: number) => T;
}

export function createEngine(wasm: WasmExports): Engine {
  const heap = new Uint8Array(wasm.memory.buffer);
  const region = (at: number, length: number): Uint8Array => heap.subarray(at, at + length);
  const input = region(wasm.input_at(), PL_INPUT_BYTES);
  const output = region(wasm.output_at(), PL_OUTPUT_BYTES);

  const textAt = (at: number): string =>
    String.fromCharCode.apply(null, heap.subarray(at, heap.indexOf(0, at)) as never);
  setRecipes((index) => {
    let at = wasm.schemas_at();
    while (index--) at = heap.indexOf(0, at) + 1;
    return textAt(at);
  }, MAKERS);

  function throwFault(status: number): never {
    const why = textAt(wasm.fault_why());
    return fail(codeOf(status), why.replace('%', String(wasm.fault_value())));
  }

  const check = (result: number): number => (result < 0 ? throwFault(-result) : result);

  return {
    wasm,
    heap,
    pieces: region(wasm.pieces_at(), PL_PIECE_BYTES),
    input,
    output,
    activeRules: [null, null],
    resident: null,
    cache: {},
    check,
    send(schema, value, code, name) {
      const bytes = encode(schema, value, code, name);
      if (bytes.length > PL_INPUT_BYTES) fail(code, `${name} is too large`);
      input.set(bytes);
      return bytes.length;
    },
    receive(schema, result) {
      check(result);
      return decode(schema, output);
    },
  };
}
