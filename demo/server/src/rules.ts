/** Turns what a guest asks for into a room's rules, or says why not. */
import { isDeepStrictEqual } from 'node:util';
import type { CreateOptions, GameName, Outcome } from '../../client/protocol';
import { refuse } from '../../client/refusals';
import { FIRST_PRESETS } from './first-release';
import { gameOf } from './games';
import type { AllGames, Game } from './games';
import type { Services } from './services';

export interface RoomRules {
  game: GameName;
  preset: string;
  options: object;
  hands: number;
}

const DEFAULT_PRESETS: Record<GameName, string> = {
  mahjong: 'standard',
  doudizhu: 'classic',
  paodekuai: 'classic',
  guandan: 'standard',
};

/** Without askAll, the mere opening of a claim window shows that someone can claim. */
const FORCED: Partial<Record<GameName, object>> = { mahjong: { askAll: true } };

const switches = (...keys: string[]) => Object.fromEntries(keys.map((key) => [key, [false, true]]));

/** What the page of release 0.1.0 offers, which was written before `form`. */
const FIRST_PAGE: Partial<Record<GameName, Record<string, unknown[]>>> = {
  mahjong: {
    players: [2, 3, 4],
    base: [1, 2, 5, 10],
    handSize: [13, 16],
    ...switches('chi', 'discardWin', 'multiWin', 'sevenPairs'),
    ...switches('exchange', 'readyLock', 'passedWin', 'flowers'),
  },
  doudizhu: {
    base: [1, 2, 5, 10],
    cap: [16, 64, 256, 1024],
    ...switches('doubling', 'fourWithTwo', 'jokerKickers', 'twoInChains'),
  },
};

/** The first option whose value no create-room screen offers. Such rules may be costly to run. */
function findUnoffered(verbs: Game, { game, preset, options }: RoomRules): string | undefined {
  const form = verbs.form(preset);
  const usual = new Map(Object.entries(verbs.rules(preset).options));
  const page = FIRST_PRESETS[game]?.includes(preset) ? FIRST_PAGE[game] : undefined;
  const older = new Map(Object.entries(page ?? {}));
  return Object.entries(options).find(([key, value]) => {
    const { range, choices = [] } = form.find((field) => field.key === key) ?? {};
    if (range && Number.isInteger(value) && value >= range.min && value <= range.max) return false;
    const offered = [
      usual.get(key),
      ...choices.map((each) => each.value),
      ...(older.get(key) ?? []),
    ];
    return (
      !(key in (FORCED[game] ?? {})) && !offered.some((each) => isDeepStrictEqual(each, value))
    );
  })?.[0];
}

/** Each entry has its own `PailiError` class, so `instanceof` would know only one game's. */
function refusingErrors<T>(work: () => Outcome<T>): Outcome<T> {
  try {
    return work();
  } catch (error) {
    if ((error as Error).name !== 'PailiError') throw error;
    return refuse('BAD_OPTION', (error as Error).message);
  }
}

/** Deals a hand that nobody plays, since some rules compile and yet cannot be dealt. */
export function tryDeal(
  paili: AllGames,
  { game, preset, options, hands }: RoomRules,
): Outcome<{ rules: RoomRules; players: number }> {
  return refusingErrors(() => {
    const rules = gameOf(paili, game).rules(preset, { ...options, ...FORCED[game] });
    const players = rules.table({ hands }).view('spectator').seats.length;
    return { ok: true, rules: { game, preset, options: rules.options, hands }, players };
  });
}

export function resolveRules(
  { paili, config }: Services,
  { game, preset = DEFAULT_PRESETS[game], options = {}, hands = 1 }: CreateOptions,
): ReturnType<typeof tryDeal> {
  const asked = { game, preset, options, hands };
  return refusingErrors(() => {
    const key =
      config.PAILI_OPTIONS === 'form' ? findUnoffered(gameOf(paili, game), asked) : undefined;
    return key === undefined
      ? tryDeal(paili, asked)
      : refuse('BAD_OPTION', `options.${key}: the form of ${preset} does not offer this value`);
  });
}
