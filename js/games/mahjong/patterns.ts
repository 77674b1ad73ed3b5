/** Groups and tiles in notation, where the letters a, b and c stand for different numbered suits. */
import { expected, fail, show } from '../../common/error';
import { respell } from '../../common/text';
import type { Schema } from '../../wire/schema';
import { MJ_KINDS, MJ_MAX_PATTERN_GROUPS, MJ_RANKS, MJ_SUIT_A } from './constants.generated';
import { tilesIn } from './kinds';
import { format } from './notation';
import type { MahjongGroupType, MahjongPatternGroup } from './types.generated';

const LETTERS = 'abc';
const MAX_TEXT = 400;
const STEPS: Partial<Record<MahjongGroupType, number[]>> = {
  run: [0, 1, 2],
  pung: [0, 0, 0],
  pair: [0, 0],
  singles: [0],
};

/** Tiles of the lettered suits are numbered on from the others, nine to a suit. */
function tilesOf(text: string, name: string): number[] {
  const lettered: number[] = [];
  let rest = text;
  const take = (all: string, digits: string, letter: string, at: number): string => {
    const first = MJ_RANKS * (MJ_SUIT_A + LETTERS.indexOf(letter));
    for (const digit of digits.match(/\d/g) ?? []) lettered.push(first + +digit - 1);
    rest = rest.slice(0, at) + all.replace(/./g, ' ') + rest.slice(at + all.length);
    return all;
  };
  respell(text, []).replace(/([1-9][1-9 _]*)([abc])/g, take);
  const fixed = tilesIn(rest, name);
  if (fixed.some((tile) => tile >= MJ_KINDS)) fail('BAD_OPTION', `${name} cannot hold a flower`);
  return fixed.concat(lettered).sort((a, b) => a - b);
}

function groupAt(tile: number, type: MahjongGroupType, startsPattern = false): MahjongPatternGroup {
  return { startsPattern, type, suit: Math.floor(tile / MJ_RANKS), place: tile % MJ_RANKS };
}

function groupOf(word: string, isFirst: boolean, name: string): MahjongPatternGroup {
  const tiles = tilesOf(word, name);
  const steps = String(tiles.map((tile) => tile - tiles[0]));
  const type = (Object.keys(STEPS) as MahjongGroupType[]).filter(
    (one) => String(STEPS[one]) === steps,
  )[0];
  const group = groupAt(tiles[0], type, isFirst);
  const isBadRun = type === 'run' && (group.suit === MJ_SUIT_A - 1 || group.place > MJ_RANKS - 3);
  return type && type !== 'singles' && !isBadRun
    ? group
    : fail(
        'BAD_OPTION',
        `${show(word)} in ${name} is no run, pung or pair: put a space between groups, and write a kong as its pung`,
      );
}

function wordOf({ type, suit, place }: MahjongPatternGroup): string {
  const places = (STEPS[type] as number[]).map((step) => place + step);
  return suit < MJ_SUIT_A
    ? format(places.map((one) => MJ_RANKS * suit + one))
    : places.map((one) => one + 1).join('') + LETTERS[suit - MJ_SUIT_A];
}

function checkText(value: unknown, name: string, example: string): string {
  return typeof value === 'string' && value.trim() && value.length <= MAX_TEXT
    ? value
    : expected('BAD_OPTION', name, `text such as "${example}"`, value);
}

export function groups(list: Schema): Schema {
  return {
    read: (reader, head) =>
      (list.read(reader, head) as MahjongPatternGroup[])
        .map((group, index) => (group.startsPattern && index ? '| ' : '') + wordOf(group))
        .join(' '),
    write(writer, value, name) {
      const all: MahjongPatternGroup[] = [];
      for (const pattern of checkText(value, name, '123a 456a 789a').split(/[|｜]/)) {
        const words = pattern.split(/[\s,，、]+/).filter(Boolean);
        if (!words.length || words.length > MJ_MAX_PATTERN_GROUPS) {
          expected(
            'BAD_OPTION',
            `each pattern in ${name}`,
            `1 to ${MJ_MAX_PATTERN_GROUPS} groups`,
            pattern,
          );
        }
        words.forEach((word, index) => all.push(groupOf(word, index === 0, name)));
      }
      list.write(writer, all, name);
    },
  };
}

export function exactTiles(list: Schema): Schema {
  return {
    read: (reader, head) =>
      (list.read(reader, head) as MahjongPatternGroup[])
        .map(wordOf)
        .join('')
        .replace(/([a-z])(?=\d\1)/g, ''),
    write(writer, value, name) {
      const tiles = tilesOf(checkText(value, name, '1112345678999a'), name);
      list.write(
        writer,
        tiles.map((tile) => groupAt(tile, 'singles')),
        name,
      );
    },
  };
}
