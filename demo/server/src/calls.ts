/** What each HTTP call does, for a guest whose token has been read. */
import type { ZodType } from 'zod';
import type { Admission, Calls, Outcome, Refusal } from '../../client/protocol';
import { refuse } from '../../client/refusals';
import { Directory } from './directory';
import { findNewer } from './first-release';
import { gameOf } from './games';
import { historyOf } from './history';
import type { Limits } from './limits';
import { CreateCall, HistoryCall, JoinCall, parse, RecordCall, WatchCall } from './requests';
import type { Visitor } from './room/session';
import { resolveRules } from './rules';
import type { RoomRules } from './rules';
import type { Services } from './services';

export interface Caller {
  guest: string;
  address: string;
}

type Handler<T> = (body: unknown, caller: Caller) => Promise<Outcome<T>>;
export type Handlers = { [Name in Exclude<keyof Calls, 'guest'>]: Handler<Calls[Name][1]> };

function handler<Body, T>(
  shape: ZodType<Body>,
  run: (body: Body, caller: Caller) => Promise<Outcome<T>>,
): Handler<T> {
  return async (body, caller) => {
    const parsed = parse(shape, body);
    return parsed.ok ? run(parsed.value, caller) : parsed;
  };
}

/** Null if a client that names these `games` can play by `rules`. */
function cannotPlay(rules: RoomRules, games?: string[]): Refusal | null {
  const unknown = games ? !games.includes(rules.game) && rules.game : findNewer(rules);
  return unknown ? refuse('UPDATE_CLIENT', `This client cannot play ${unknown}.`) : null;
}

export function createHandlers(services: Services, limits: Limits): Handlers {
  const { paili, store } = services;
  const directory = new Directory(services);

  async function enter(
    { code, id, games }: { code: string; id?: string; games?: string[] },
    visitor: Visitor,
    address: string,
  ): Promise<Outcome<Admission>> {
    const room = (await store.find(code))?.room;
    // Coming back is never held up by a neighbour who guesses from the same address.
    const known =
      room && (room.id === id || room.seats.some((seat) => seat?.guest === visitor.guest));
    if (!known && !(await limits.codes(address))) return refuse('TOO_MANY_TRIES');
    if (!room || (id !== undefined && id !== room.id)) return refuse('NO_SUCH_ROOM');
    return cannotPlay(room, games) ?? directory.enter(room, visitor);
  }

  const open = (way: 'create' | 'match') =>
    handler(CreateCall, async (body, { guest, address }): Promise<Outcome<Admission>> => {
      const resolved = resolveRules(services, body);
      if (!resolved.ok) return resolved;
      const outdated = cannotPlay(resolved.rules, body.games);
      if (outdated) return outdated;
      if (!(await limits.rooms(address))) return refuse('TOO_MANY_TRIES');
      return directory[way](resolved, { guest, name: body.name });
    });

  return {
    create: open('create'),
    match: open('match'),
    join: handler(JoinCall, (body, { guest, address }) =>
      enter(body, { guest, name: body.name }, address),
    ),
    watch: handler(WatchCall, (body, { guest, address }) =>
      enter(body, { guest, watching: true }, address),
    ),
    history: handler(HistoryCall, async ({ unfinished }, { guest }) => {
      const games = await historyOf(store, guest);
      return { ok: true, games: games.filter((game) => unfinished || !game.unfinished) };
    }),
    record: handler(RecordCall, async ({ id }, { guest, address }) => {
      const found = await store.game(id);
      if (!found?.game.guests.includes(guest)) return refuse('NO_SUCH_RECORD');
      if ('record' in found) return { ok: true, record: found.record };
      if (!found.game.settledHands) return refuse('NO_SUCH_RECORD');
      // Making a record costs as much as loading a room.
      if (!(await limits.rooms(address))) return refuse('TOO_MANY_TRIES');
      return { ok: true, record: gameOf(paili, found.game.game).restore(found.save).record() };
    }),
  };
}
