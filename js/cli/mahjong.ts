import { load } from 'paili';
import type {
  Mahjong,
  MahjongArrangement,
  MahjongContext,
  MahjongMeld,
  MahjongOutlook,
  MahjongPreset,
  MahjongRules,
} from 'paili';
import { labelled, optionsFrom, type Answer, type Command, type Flags } from './command';

type Style = Parameters<Mahjong['format']>[1];

interface Question {
  rules: MahjongRules;
  hand: number[];
  context: MahjongContext;
  /** The last tile written that is not a flower. */
  winTile: number;
  selfDraw: boolean;
  show(tiles: number[]): string;
}

export function tilePrinter(game: Mahjong, flags: Flags): (tiles: number[]) => string {
  return (tiles) => game.format(tiles, (flags.style ?? 'zh') as Style);
}

/** Names the meld that the tiles look like; the rules check that they are one. */
function meldOf(tiles: number[]): MahjongMeld {
  if (tiles.length === 4) return { type: 'gang', kind: 'claimed', tiles };
  return { type: tiles[0] === tiles[1] ? 'peng' : 'chi', tiles };
}

function contextFrom(game: Mahjong, flags: Flags): MahjongContext {
  return {
    melds: (flags.meld ?? []).map((text) => meldOf(game.parse(text))),
    seen: game.parse(flags.seen ?? ''),
    voidSuit: flags.void as MahjongContext['voidSuit'],
  };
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

function scoreOf({ rules, context, selfDraw }: Question, hand: number[], winTile: number) {
  const score = rules.score(hand, { ...context, winTile, selfDraw });
  const fans = score?.fans.map(({ name, value }) => `${name} ${value}`).join(', ');
  return { score, text: `${score?.value ?? 'none'}${fans ? ` (${fans})` : ''}` };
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
    lines: [...labelled('Wins as', ...texts), ...labelled('Score', text)],
  };
}

async function run(text: string, flags: Flags): Promise<Answer> {
  const game = (await load()).mahjong;
  const rules = game.rules(flags.rules as MahjongPreset, optionsFrom(flags, game.parse));
  const written = game.parse(text);
  const context = contextFrom(game, flags);
  const shanten = rules.shanten(written, context);
  const hand = rules.sort(written);
  const counted = written.filter((tile) => game.suitOf(tile) !== 'flower');
  const winTile = counted[counted.length - 1];
  const show = tilePrinter(game, flags);
  const analyse = counted.length % 3 === 1 ? waiting : shanten < 0 ? winning : discarding;
  const selfDraw = flags['self-draw'] ?? false;
  const { data, lines } = analyse({ rules, hand, context, winTile, selfDraw, show });
  const state = [' (won)', ' (ready)'][shanten + 1] ?? '';
  return {
    data: { hand, shanten, ...data },
    lines: [...labelled('Hand', show(hand)), ...labelled('Shanten', shanten + state), ...lines],
  };
}

export const mahjong: Command = {
  argument: 'a hand, such as "123456m789s2255p"',
  flags: ['rules', 'options', 'wilds', 'style', 'meld', 'seen', 'void', 'self-draw'],
  run,
};
