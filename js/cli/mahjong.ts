import { load } from 'paili';
import type { Mahjong, MahjongArrangement, MahjongOutlook, MahjongRules, MahjongWin } from 'paili';
import { labelled, optionsFrom, type Answer, type Command, type Flags } from './command';
import { WIN_FLAGS, winFrom } from './mahjong_win';
import { isPath, rulesFrom } from './rule_file';

type Style = Parameters<Mahjong['format']>[1];

interface Question {
  rules: MahjongRules;
  hand: number[];
  context: MahjongWin;
  /** The last tile written that is no bonus tile. */
  winTile: number;
  show(tiles: number[]): string;
}

export function tilePrinter(game: Mahjong, flags: Flags): (tiles: number[]) => string {
  return (tiles) => game.format(tiles, (flags.style ?? 'zh') as Style);
}

function tilesText({ show }: Question, { tiles, total }: MahjongOutlook): string {
  return `${tiles.map(({ tile, left }) => `${show([tile])}×${left}`).join(' ')} (${total} left)`;
}

function arrangementText({ show }: Question, { shape, groups }: MahjongArrangement): string {
  const texts = groups.map(({ tiles, as }) =>
    tiles.every((tile, i) => tile === as[i]) ? show(tiles) : `${show(tiles)} as ${show(as)}`,
  );
  return `${shape}: ${texts.join(' | ')}`;
}

function scoreOf({ rules, context }: Question, hand: number[], winTile: number) {
  const score = rules.score(hand, { winTile, ...context });
  if (!score) return { score, text: 'none: the hand meets none of winRequires' };
  const fans = score.fans.map(({ name, value }) => `${name} ${value}`).join(', ');
  const addsUp = !['highest', 'product'].includes(rules.options.combine);
  const total = addsUp ? `, ${score.fan} fan in all` : '';
  return { score, text: `${score.value}${fans ? ` (${fans})` : ''}${total}` };
}

/** `score` applies no minimum, so the answer states it. */
function minimumLines(rules: MahjongRules): string[] {
  const { minFan, minValue, fans } = rules.with({ fansFrom: null }).options;
  const aside = Object.values(fans).flatMap((fan) => (fan && fan.outsideMinimum ? [fan.name] : []));
  const without = aside.length ? ` without ${aside.join(', ')}` : '';
  return labelled(
    'Minimum',
    ...(minFan ? [`${minFan} fan${without}`] : []),
    ...(minValue ? [`a value of ${minValue}`] : []),
  );
}

function waiting(question: Question): Answer {
  const { rules, hand, context, show } = question;
  const outlook = rules.outlook(hand, context);
  const waits = rules.tingList(hand, context);
  const scores = waits.map((tile) => ({ tile, ...scoreOf(question, [...hand, tile], tile) }));
  return {
    data: { waits, outlook, scores: scores.map(({ tile, score }) => ({ tile, score })) },
    lines: [
      ...labelled(outlook.shanten === 0 ? 'Waits' : 'Useful', tilesText(question, outlook)),
      ...labelled('Scores', ...scores.map(({ tile, text }) => `${show([tile])}: ${text}`)),
      ...(scores.length ? minimumLines(rules) : []),
    ],
  };
}

function discarding(question: Question): Answer {
  const discards = question.rules.discardAdvice(question.hand, question.context);
  const texts = discards.map(
    (row) => `${question.show([row.discard])}: shanten ${row.shanten}, ${tilesText(question, row)}`,
  );
  return { data: { discards }, lines: labelled('Discard', ...texts) };
}

function winning(question: Question): Answer {
  const arrangements = question.rules.arrange(question.hand, question.context);
  const { score, text } = scoreOf(question, question.hand, question.winTile);
  const texts = arrangements.map((arrangement) => arrangementText(question, arrangement));
  return {
    data: { arrangements, score },
    lines: [
      ...labelled('Wins as', ...texts),
      ...labelled('Score', text),
      ...minimumLines(question.rules),
    ],
  };
}

async function run(text: string, flags: Flags): Promise<Answer> {
  const game = (await load()).mahjong;
  const rules = rulesFrom('mahjong', game, flags.rules, optionsFrom(flags, game.parse));
  const written = game.parse(text);
  const { bonusTiles = '', bonusByChoice } = rules.options;
  const bonus = bonusByChoice ? [] : game.parse(bonusTiles as string);
  const isLaid = (tile: number) => game.suitOf(tile) === 'flower' || bonus.includes(tile);
  const context = winFrom(game, flags, written.filter(isLaid));
  const shanten = rules.shanten(written, context);
  const hand = rules.sort(written);
  const counted = hand.filter((tile) => !isLaid(tile));
  const [winTile] = written.filter((tile) => !isLaid(tile)).slice(-1);
  const show = tilePrinter(game, flags);
  const analyse = counted.length % 3 === 1 ? waiting : shanten < 0 ? winning : discarding;
  const { data, lines } = analyse({ rules, hand: counted, context, winTile, show });
  const state = [' (won)', ' (ready)'][shanten + 1] ?? '';
  const warnings = isPath(flags.rules ?? '') ? rules.warnings : undefined;
  return {
    data: { hand, shanten, ...data, warnings },
    lines: [
      ...labelled('Warning', ...(warnings ?? [])),
      ...labelled('Hand', show(hand)),
      ...labelled('Shanten', shanten + state),
      ...lines,
    ],
  };
}

export const mahjong: Command = {
  argument: 'a hand, such as "123456m789s2255p"',
  flags: ['rules', 'options', 'wilds', 'style', ...WIN_FLAGS],
  run,
};
