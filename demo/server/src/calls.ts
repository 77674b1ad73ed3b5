/** What each HTTP call does, for a guest whose token has been read. */
import type { ZodType } from 'zod';
import type { Admission, Calls, GameSummary, Outcome } from '../../client/protocol';
import { refuse } from '../../client/refusals';
import { HISTORY_LENGTH } from './config';
import { Directory } from './directory';
import { resolveRules } from './games';
import type { Limits } from './limits';
import {
  CreateCall,
  EmptyCall,
  JoinCall,
  MatchCall,
  parse,
  RecordCall,
  WatchCall,
} from './requests';
import type { Visitor } from './room/session';
import type { Services } from './services';
import type { GameDocument } from './store/store';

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

function summaryFor(guest: string, { guests, ...game }: GameDocument): GameSummary {
  return { ...game, seat: guests.indexOf(guest) };
}

export function createHandlers(services: Services, limits: Limits): Handlers {
  const { paili, store } = services;
  const directory = new Directory(services);

  async function enter(
    { code, id }: { code: string; id?: string },
    visitor: Visitor,
    address: string,
  ): Promise<Outcome<Admission>> {
    const room = (await store.find(code))?.room;
    // Coming back is never held up by a neighbour who guesses from the same address.
    const known =
      room && (room.id === id || room.seats.some((seat) => seat?.guest === visitor.guest));
    if (!known && !(await limits.codes(address))) return refuse('TOO_MANY_TRIES');
    if (!room || (id !== undefined && id !== room.id)) return refuse('NO_SUCH_ROOM');
    return directory.enter(room, visitor);
  }

  return {
    create: handler(CreateCall, async (body, { guest, address }) => {
      const resolved = resolveRules(paili, body);
      if (!resolved.ok) return resolved;
      if (!(await limits.rooms(address))) return refuse('TOO_MANY_TRIES');
      return directory.create(resolved.rules, body.hands, { guest, name: body.name });
    }),
    match: handler(MatchCall, async (body, { guest, address }) => {
      const resolved = resolveRules(paili, body);
      if (!resolved.ok) return resolved;
      if (!(await limits.rooms(address))) return refuse('TOO_MANY_TRIES');
      return directory.match(resolved.rules, { guest, name: body.name });
    }),
    join: handler(JoinCall, (body, { guest, address }) =>
      enter(body, { guest, name: body.name }, address),
    ),
    watch: handler(WatchCall, (body, { guest, address }) =>
      enter(body, { guest, watching: true }, address),
    ),
    history: handler(EmptyCall, async (_, { guest }) => {
      const games = await store.gamesOf(guest, HISTORY_LENGTH);
      return { ok: true, games: games.map((game) => summaryFor(guest, game)) };
    }),
    record: handler(RecordCall, async ({ id }, { guest }) => {
      const found = await store.game(id);
      if (!found?.game.guests.includes(guest)) return refuse('NO_SUCH_RECORD');
      return { ok: true, record: found.record };
    }),
  };
}
