/** The settled hands as JSON that players may have, and their replay. */
import { PL_EVENT_DEALT, PL_VIEWER_ALL } from './constants.generated';
import { checkKeys } from '../wire/schema';
import { MAX_LIST } from '../common/codec';
import { expected, guard } from '../common/error';
import { copy, fieldsOf, isIntegerIn, isObject } from '../common/values';
import type { Fields } from '../common/values';
import { checksum } from './checksum';
import { foldEvent } from './fold';
import type { AnyView, Game, RoomTypes } from './game';
import { scan, SETTLED } from './log';
import { ABORT_ENTRY, readAction, readerOf, readEvent } from './room';
import type { RecordedAction, Room } from './room';
import { checkOrigin, insist } from './save';

const VERSION = 1;
const MAX_ENTRIES = 2000000;
const EVENTS_BETWEEN_CHECKS = 256;
const CHANGED =
  'is damaged: it was edited, or its text is not the UTF-8 that was written, as after saving it as GBK or as decomposed Unicode';

/** Settled hands, as the viewer `'all'` saw them. It never holds the seed. */
export interface GameRecord<T extends RoomTypes> {
  version: number;
  game: T['name'];
  options: T['view']['options'];
  actions: RecordedAction<T['action']>[];
  events: T['event'][];
  /** Covers the options, actions and events, so a host may add fields of its own. */
  checksum: number;
}

export interface Replay<T extends RoomTypes> {
  /** How many actions the record holds. */
  readonly length: number;
  /** The `'all'` view after `n` actions, from 0 to `length`. */
  at(n: number): T['view'];
}

type AnyRecord = GameRecord<RoomTypes>;
type Hands = Pick<AnyRecord, 'actions' | 'events'>;

/** A database may hand JSON back with its keys in another order. */
function sortKeys(_: string, value: unknown): unknown {
  if (!isObject(value)) return value;
  const sorted: Fields = {};
  for (const key of Object.keys(value).sort()) sorted[key] = value[key];
  return sorted;
}

function checksumOf({ options, actions, events }: AnyRecord): number {
  const text = JSON.stringify([options, actions, events], sortKeys);
  return checksum(text.length, (index) => text.charCodeAt(index));
}

/** Adds everything from the deal of hand `first` to the action that settled hand `last`. */
function addHands(room: Room, first: number, last: number, { actions, events }: Hands): void {
  const { bytes } = room.log;
  scan(room.log, SETTLED, first - 2, (at, counts) => {
    const reader = readerOf(room, at);
    const seq = counts[PL_VIEWER_ALL];
    const dealing = counts[SETTLED] >= first - 1 && bytes[at + 1] === PL_EVENT_DEALT;
    if (!bytes[at]) {
      if (counts[SETTLED] >= last) return true;
      if (events.length && bytes[at + 1] !== ABORT_ENTRY) {
        actions.push(readAction(room, reader, seq) as RecordedAction<object>);
      }
    } else if ((bytes[at] >> PL_VIEWER_ALL) & 1 && (events.length || dealing)) {
      events.push(readEvent(room, reader, seq));
    }
    return false;
  });
}

/** Every event of the settled hands, as the viewer `'all'` saw it. */
export function settledEvents(room: Room): RoomTypes['event'][] {
  const hands: Hands = { actions: [], events: [] };
  const settled = room.log.counts[SETTLED];
  if (settled) addHands(room, 1, settled, hands);
  return hands.events;
}

export function record(room: Room, which: unknown): AnyRecord {
  const fields = fieldsOf(which, 'BAD_OPTION', 'options');
  checkKeys(fields, ['hand'], 'options');
  const settled = room.log.counts[SETTLED];
  const hand = fields.hand as number | undefined;
  if (hand !== undefined && !isIntegerIn(hand, 1, settled)) {
    expected('BAD_OPTION', 'hand', `one of the ${settled} settled, counted from 1`, hand);
  }
  const made: AnyRecord = {
    version: VERSION,
    game: room.host.game.name,
    options: copy(room.rules.options),
    actions: [],
    events: [],
    checksum: 0,
  };
  if (settled) addHands(room, hand || 1, hand || settled, made);
  made.checksum = checksumOf(made);
  return made;
}

/** No table's view is near this size. A forged one that kept growing would slow every later fold. */
function checkSize(part: object): void {
  insist(Object.keys(part).length <= MAX_LIST, 'record');
}

/** Folds the events from index `start`, a deal, up to `end`. */
function foldRange(
  game: Game,
  { options, events }: Pick<AnyRecord, 'options' | 'events'>,
  start: number,
  end: number,
): AnyView {
  let view = { seq: events[start].seq - 1, options: copy(options) } as AnyView;
  for (let i = start; i < end; i++) {
    view = foldEvent(game, view, events[i]);
    if ((i + 1) % EVENTS_BETWEEN_CHECKS === 0) copy(view, checkSize);
  }
  return view;
}

/** Returns, for each count of actions, how many events had happened by then. */
function verify(game: Game, given: AnyRecord): number[] {
  insist(
    isObject(given) && given.game && given.events,
    'record',
    'is not what table.record() gives',
  );
  checkOrigin('record', given.version, VERSION, given.game === game.name);
  const { actions, events } = given;
  insist(
    actions.length + events.length <= MAX_ENTRIES,
    'record',
    `is too long: it may have ${MAX_ENTRIES} events and actions`,
  );
  insist(Array.isArray(events) && given.checksum === checksumOf(given), 'record', CHANGED);
  const ends = actions.map(({ seq }) => seq - events[0].seq + 1).concat(events.length);
  if (events.length) {
    const inOrder = ends.every((end, i) => isIntegerIn(end, i ? ends[i - 1] : 1, events.length));
    const last = foldRange(game, given, 0, events.length);
    insist(inOrder && events[0].type === 'dealt' && last.result, 'record');
  }
  return ends;
}

export function replay(game: Game, given: AnyRecord): Replay<RoomTypes> {
  const ends = guard('BAD_SAVE', 'record', () => verify(game, given));
  // A host's own fields may be large, and are not needed.
  const own = guard('BAD_SAVE', 'record', () =>
    copy({ options: given.options, events: given.events }),
  );
  const length = ends.length - 1;
  return {
    length,
    at(n) {
      if (!isIntegerIn(n, 0, length)) expected('BAD_OPTION', 'n', `from 0 to ${length}`, n);
      insist(ends[n], 'record', 'holds no settled hand');
      let start = ends[n] - 1;
      while (own.events[start].type !== 'dealt') start--;
      return foldRange(game, own, start, ends[n]);
    },
  };
}
