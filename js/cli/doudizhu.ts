import { load } from 'paili';
import type { Doudizhu, DoudizhuPlay, DoudizhuPreset } from 'paili';
import { labelled, optionsFrom, type Answer, type Command, type Flags } from './command';

const HINTS_SHOWN = 8;

function patternOf(game: Doudizhu, { type, rank, length, bomb }: DoudizhuPlay): string {
  if (type === 'rocket') return type;
  const body = length > 1 ? `${length} ranks from` : 'of';
  return `${bomb ? `${bomb} ` : ''}${type} ${body} ${game.format([rank])}`;
}

async function run(text: string, flags: Flags): Promise<Answer> {
  const game = (await load()).doudizhu;
  const parseWilds = (wilds: string) => game.parse(wilds).map(game.rankOf);
  const rules = game.rules(flags.rules as DoudizhuPreset, optionsFrom(flags, parseWilds));
  const cards = rules.sort(game.parse(text));
  const last = flags.last === undefined ? null : game.parse(flags.last);
  const readings = rules.readings(cards);
  const check = rules.check(cards, cards, last);
  const hints = rules.hints(cards, last);

  const patterns = readings.map((play) => patternOf(game, play));
  const shown = hints.slice(0, HINTS_SHOWN).map((play) => game.format(play.cards));
  if (hints.length > shown.length) shown.push(`and ${hints.length - shown.length} more`);
  const verdict = check.ok ? 'beats it' : `${check.code}: ${check.message}`;
  const lines = [
    ...labelled('Cards', game.format(cards)),
    ...labelled('Pattern', ...(patterns.length ? patterns : ['none'])),
    ...(last ? labelled('Last', `${game.format(last)}: ${verdict}`) : []),
    ...labelled('Hints', ...(shown.length ? shown : ['pass'])),
  ];
  return { data: { cards, readings, last, check, hints }, lines };
}

export const doudizhu: Command = {
  argument: 'cards, such as "34567"',
  flags: ['rules', 'options', 'wilds', 'last'],
  run,
};
