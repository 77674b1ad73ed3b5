/** A game's options in a player's words: a create-room screen as data, and a room's one line. */
import { columnOf } from '../common/language';
import type { Words } from '../common/language';
import { copy } from '../common/values';
import type { Fields } from '../common/values';

export interface FormChoice {
  value: unknown;
  label: string;
}

/** One control of a create-room screen. Pass `{ [key]: value }` to `rules`. */
export interface FormField {
  key: string;
  label: string;
  help: string;
  /** A field has either these or `range`. */
  choices?: FormChoice[];
  /** Any integer from `min` to `max`. */
  range?: { min: number; max: number };
  default: unknown;
  /** Show and send the field only while each of these other fields has one of the values listed. */
  dependsOn: Record<string, unknown[]>;
}

export interface Wording<Options> {
  label: Words;
  help: Words;
  /** The choices, given the preset's options, with "off" first. A field with none takes a number up to `most`. */
  values?(usual: Options): unknown[];
  most?: number;
  /** A value as a choice's label, and as a part of the one line. Null if there are no words for it. */
  say(value: never, options: Options): Words | null;
  /** Whether the one line has it even where it is as in the preset. */
  isNotable?(options: Options): unknown;
  dependsOn?: FormField['dependsOn'];
  /** What stands for the preset's own setting, where that is not the setting itself. */
  unchanged?: unknown;
}

export interface PresetForm {
  title: Words;
  keys: string[];
  /** Choices in place of a field's usual ones. */
  values?: Record<string, unknown[]>;
}

export interface Catalogue<Options> {
  /** In the order of the one line. */
  fields: Record<string, Wording<Options>>;
  presets: Record<string, PresetForm>;
  /** The options that no player chose: those that `rulesOf` sets for one hand, and a server's own. */
  unchosen: string[];
  /** The only presets whose forms could give these options, where reading them all is slow. */
  shortlist?(options: Options): string[];
}

const AS_USUAL: Words = ['默认', 'As usual'];
const HOUSE_RULES: Words = ['自定义规则', 'house rules'];
/** In naming a rule set, a change that its form does not offer counts as this many that it does. */
const FOREIGN_CHANGE = 100;

export function flag(on: Words, off: Words, help: Words): Wording<unknown> {
  return { label: on, help, values: () => [false, true], say: (value) => (value ? on : off) };
}

export function oneOf(label: Words, help: Words, choices: [unknown, ...Words][]): Wording<unknown> {
  return {
    label,
    help,
    values: () => choices.map(([value]) => value),
    say: (given) => choices.filter(([value]) => value === given)[0]?.slice(1) as Words,
  };
}

/** `%` in `pattern` stands for the number. `none` is said of zero or null. */
export function amount(
  [label, help, pattern, none]: [Words, Words, Words, Words?],
  values: unknown[],
): Wording<unknown> {
  const fill = (value: number): Words => pattern.map((s) => s.replace('%', `${value}`)) as Words;
  return { label, help, values: () => values, say: (value) => (!value && none) || fill(value) };
}

export function baseField(most: number): Wording<unknown> {
  return {
    label: ['底分', 'Base'],
    help: ['所有输赢都乘以底分。', 'Every payment is multiplied by this.'],
    most,
    say: (base: number) => [`底分${base}`, `base ${base}`],
  };
}

export const PLAYERS = /* @__PURE__ */ amount(
  [
    ['人数', 'Players'],
    ['坐满几人开局。', 'How many sit at the table.'],
    ['%人', '% players'],
  ],
  [2, 3, 4],
);

const isSame = (a: unknown, b: unknown): boolean => JSON.stringify(a) === JSON.stringify(b);

/** An option that is left out while it is off has that as its first choice. */
function settingOf<Options>(options: Options, key: string, wording: Wording<Options>): unknown {
  const setting = (options as Fields)[key];
  return setting === undefined ? wording.values?.(options)[0] : setting;
}

export function form<Options>(
  { fields, presets }: Catalogue<Options>,
  preset: string,
  usual: Options,
  language: unknown,
): FormField[] {
  const column = columnOf(language);
  const { keys, values = {} } = presets[preset];
  return keys.map((key) => {
    const wording = fields[key];
    const setting = wording.unchanged ?? settingOf(usual, key, wording);
    const field: FormField = {
      key,
      label: wording.label[column],
      help: wording.help[column],
      default: setting,
      dependsOn: {},
    };
    for (const other of Object.keys(wording.dependsOn ?? {})) {
      if (keys.indexOf(other) >= 0) field.dependsOn[other] = wording.dependsOn?.[other] ?? [];
    }
    const listed = values[key] ?? wording.values?.(usual);
    if (!listed) field.range = { min: 1, max: wording.most as number };
    else {
      const all = listed.some((value) => isSame(value, setting)) ? listed : [setting, ...listed];
      field.choices = all.map((value) => ({
        value,
        label: (wording.say(value as never, usual) ?? AS_USUAL)[column],
      }));
    }
    return copy(field);
  });
}

/** How a rule set differs from a preset. */
interface Rival {
  name: string;
  changed: string[];
  distance: number;
}

/** Each option as JSON, so that rule sets are quick to compare. */
export function textsOf(options: object): Fields {
  const texts: Fields = {};
  for (const key of Object.keys(options)) texts[key] = JSON.stringify((options as Fields)[key]);
  return texts;
}

/**
 * A rule set is only its options, so it takes the title of the preset that is nearest to it. After
 * that come the settings that differ from that preset's, and the notable ones.
 */
export function describe<Options extends object>(
  { fields, presets, unchosen, shortlist }: Catalogue<Options>,
  options: Options,
  textsOfPreset: (preset: string) => Fields,
  language: unknown,
): string {
  const column = columnOf(language);
  const own = textsOf(options);
  const rivalOf = (name: string): Rival => {
    const usual = textsOfPreset(name);
    const changed = Object.keys(Object.assign({}, usual, own)).filter(
      (key) => unchosen.indexOf(key) < 0 && usual[key] !== own[key],
    );
    const foreign = changed.filter((key) => presets[name].keys.indexOf(key) < 0);
    return { name, changed, distance: changed.length + FOREIGN_CHANGE * foreign.length };
  };
  const nearestOf = (names: string[]): Rival =>
    names.map(rivalOf).reduce((a, b) => (b.distance < a.distance ? b : a));
  const likely = shortlist && nearestOf(shortlist(options));
  const { name, changed } =
    likely && likely.distance < FOREIGN_CHANGE ? likely : nearestOf(Object.keys(presets));
  const parts = [presets[name].title];
  let unsaid = changed.length;
  for (const key of Object.keys(fields)) {
    const wording = fields[key];
    const isChanged = changed.indexOf(key) >= 0;
    const words =
      (isChanged || wording.isNotable?.(options)) &&
      wording.say(settingOf(options, key, wording) as never, options);
    if (words) parts.push(words as Words);
    if (words && isChanged) unsaid--;
  }
  if (unsaid) parts.push(HOUSE_RULES);
  return parts.map((words) => words[column]).join(' · ');
}
