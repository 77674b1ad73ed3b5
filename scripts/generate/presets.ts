/** Packs mahjong's preset files into C, with the schemas that pack a studio's options. */
import { readFileSync } from 'node:fs';
import type { Fields } from '../../js/common/values';
import { isBuiltIn } from '../../js/games/mahjong/fan_wire';
import { FAN_NAMES } from '../../js/games/mahjong/fan_names';
import { handSettingsOf, packHandSettings } from '../../js/games/mahjong/hand_options';
import { MAHJONG_BOOK } from '../../js/games/mahjong/options';
import type { MahjongSettings } from '../../js/games/mahjong/options';
import { encode } from '../../js/wire/schema';

const BYTES_A_LINE = 24;
const [FIRST = ''] = MAHJONG_BOOK.presets;

function noPreset(): never {
  throw new Error('a preset file holds all its own fans, so it has no fansFrom');
}

/** Each file but the first holds changes to the first. */
function optionsOf(preset: string): Fields {
  const file = JSON.parse(readFileSync(`core/mahjong/presets/${preset}.json`, 'utf8')) as Fields;
  const noFans = Object.fromEntries(Object.keys(FAN_NAMES).map((id) => [id, false]));
  const base = preset === FIRST ? { fans: noFans, selfDraw: file.selfDraw } : optionsOf(FIRST);
  const options = MAHJONG_BOOK.merge(base as unknown as MahjongSettings, file, noPreset);
  const hasOwnFans = !Object.keys(options.fans as Fields).every(isBuiltIn);
  return { ...options, fansFrom: hasOwnFans ? preset : undefined };
}

function source(pack: (options: Fields, name: string) => number[]): string {
  const arrays = MAHJONG_BOOK.presets.map((preset) => {
    const bytes = pack(optionsOf(preset), `${preset}.json`);
    const lines = Array.from({ length: Math.ceil(bytes.length / BYTES_A_LINE) }, (_, line) =>
      bytes.slice(line * BYTES_A_LINE, (line + 1) * BYTES_A_LINE).join(','),
    );
    return `static const uint8_t ${preset}[] = {\n${lines.join(',\n')}};\n`;
  });
  const rows = MAHJONG_BOOK.presets.map((preset) => `    {${preset}, sizeof ${preset}},\n`);
  return [
    '/* Generated from core/mahjong/presets by `npm run generate`. */\n#include "base/wire.h"\n',
    ...arrays,
    `static const PlPacked PRESETS[] = {\n${rows.join('')}};\n`,
  ].join('\n');
}

function listsSource(): string {
  const list = (name: string, isListed: (options: Fields) => boolean): string => {
    const presets = MAHJONG_BOOK.presets.filter((preset) => isListed(optionsOf(preset)));
    return `export const ${name}: MahjongPreset[] = ${JSON.stringify(presets)};\n`;
  };
  return [
    "import type { MahjongPreset } from './types.generated';\n",
    list('LITE_PRESETS', (options) => !handSettingsOf(options).needsScoring),
    list('PRESETS_OF_BUILT_IN_FANS', (options) => !options.fansFrom),
  ].join('\n');
}

export function presetFiles(): Record<string, string> {
  return {
    'js/games/mahjong/presets.generated.ts': listsSource(),
    'core/mahjong/hand/presets.generated.h': source(packHandSettings),
    'core/mahjong/table/presets.generated.h': source((options, name) =>
      encode(MAHJONG_BOOK.options, options, 'BAD_OPTION', name),
    ),
  };
}
