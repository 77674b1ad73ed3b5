import { load, PailiError } from 'paili';
import type { DoudizhuRecord, MahjongRecord } from 'paili';
import { CARD_GAMES } from './card_games';
import type { Answer, Command, Flags } from './command';
import { readJson, type FileKind } from './files';
import { tilePrinter } from './mahjong';
import { actionText, eventLines } from './narrate';

type AnyRecord = MahjongRecord | DoudizhuRecord;

/** Node can hold little more than this as text. */
const RECORD_FILE: FileKind = { name: "a record's file", maxMiB: 500, code: 'BAD_SAVE' };

function parseRecord(path: string): AnyRecord {
  const record = readJson(path, RECORD_FILE) as Partial<AnyRecord> | null;
  if (record?.game === 'mahjong' || CARD_GAMES.has(record?.game ?? '')) return record as AnyRecord;
  throw new PailiError(
    'BAD_SAVE',
    `${path} is no record: it names no game, as table.record() does`,
  );
}

/** Each action with the events that it caused. Move 0 is the first deal. */
function movesOf({ actions, events }: AnyRecord) {
  const ends = [...actions.map(({ seq }) => seq - events[0].seq + 1), events.length];
  return ends.map((end, number) => {
    const { seat = null, action = null } = actions[number - 1] ?? {};
    return { number, seat, action, events: events.slice(ends[number - 1] ?? 0, end) };
  });
}

/** How the record's game prints its pieces. Refuses a damaged record. */
async function printerFor(record: AnyRecord, flags: Flags): Promise<(pieces: number[]) => string> {
  const cardGame = await CARD_GAMES.get(record.game)?.load();
  if (cardGame) {
    cardGame.replay(record);
    // Cards with no suit come after the diamonds.
    const place = (card: number): number =>
      (cardGame.suitOf(card) || 5) - 5 * cardGame.rankOf(card);
    return (cards) => cardGame.format([...cards].sort((a, b) => place(a) - place(b)));
  }
  const { mahjong } = await load();
  mahjong.replay(record as MahjongRecord);
  return tilePrinter(mahjong, flags);
}

function narrate(record: AnyRecord, show: (pieces: number[]) => string): Answer {
  const moves = movesOf(record);
  const lines = moves.flatMap(({ number, seat, action, events }) => [
    ...(action ? [`${String(number).padStart(4)}  seat ${seat} ${actionText(action, show)}`] : []),
    ...events.flatMap((event) => eventLines(event, show)),
  ]);
  return {
    data: { game: record.game, moves },
    lines: lines.length ? lines : ['The record holds no settled hand.'],
  };
}

async function run(path: string, flags: Flags): Promise<Answer> {
  const record = parseRecord(path);
  const show = await printerFor(record, flags);
  // An unknown style is the flag's fault, and must not pass for the record's.
  show([]);
  try {
    return narrate(record, show);
  } catch {
    // A replay reads less of a record than its telling does.
    throw new PailiError('BAD_SAVE', 'the record is damaged');
  }
}

export const replay: Command = { argument: 'the path of a record', flags: ['style'], run };
