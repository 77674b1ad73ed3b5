/** Tables of both games: whole games, memory, and the cost of an action as things grow. */
import assert from 'node:assert/strict';
import { duration, memoryInUse, percentile, seededRandom } from './measure.mjs';

const PRESETS = {
  doudizhu: ['classic', 'happy', 'laizi', 'tiandi', 'twoPlayer'],
  mahjong: ['standard', 'hongzhong', 'xuezhan', 'xueliu', 'guangdong'],
};
/** The preset whose tables are the largest, and how many actions are half of one of its hands. */
const MID_HAND = { doudizhu: ['tiandi', 30], mahjong: ['xueliu', 45] };
const TABLES = 10000;
const FLAT = 1.5;

/** CPU time, so that other work on the machine does not count. */
function nanoseconds(work) {
  const start = process.cpuUsage();
  work();
  const { user, system } = process.cpuUsage(start);
  return (user + system) * 1e3;
}

function actAtRandom(table, random) {
  const [seat] = table.waitingOn();
  const actions = table.legalActions(seat);
  assert.ok(table.act(seat, actions[random(actions.length)]).ok);
}

/** A time-out and the events that it sends to one seat, as a server would handle it. */
function serve(room) {
  const [seat] = room.table.waitingOn();
  assert.ok(room.table.act(seat, room.table.defaultAction(seat)).ok);
  room.seq += room.table.events(0, room.seq).length;
}

const roomOf = (table) => ({ table, seq: table.view(0).seq });

function benchGames(open, preset, report) {
  const random = seededRandom(1);
  const passes = Array.from({ length: 5 }, (_, pass) => {
    let actions = 0;
    const time = nanoseconds(() => {
      for (let i = 0; i < 100; i++) {
        for (const table = open(100 * pass + i); !table.finished; actions++)
          actAtRandom(table, random);
      }
    });
    return { game: time / 100, action: time / actions };
  });
  const median = (key) =>
    percentile(
      passes.map((pass) => pass[key]),
      0.5,
    );
  const text = `${Math.round(1e9 / median('game'))} a second, ${duration(median('action'))} an action`;
  report.figure(`${preset}, random hands`, text);
}

function midHandRooms(open, count, actions) {
  return Array.from({ length: count }, (_, i) => {
    const room = roomOf(open(i, 8));
    for (let taken = 0; taken < actions; taken++) serve(room);
    return room;
  });
}

/** The median cost of an action in each group of rooms, timed in turns. */
function costs(groups, passes) {
  const times = groups.map(() => []);
  for (let pass = 0; pass < passes; pass++) {
    groups.forEach((roomsOf, i) => {
      const rooms = roomsOf(pass);
      times[i].push(nanoseconds(() => rooms.forEach(serve)) / rooms.length);
    });
  }
  return times.map((each) => percentile(each, 0.5));
}

function benchManyTables(open, name, actions, report) {
  const before = memoryInUse();
  const rooms = midHandRooms(open, TABLES, actions);
  const megabytes = (memoryInUse() - before) / 1e6;
  report.figure(
    `${name}, 10,000 tables in mid-hand`,
    `${megabytes.toFixed(0)} MB`,
    'under 100 MB',
    megabytes < 100,
  );
  // Both groups switch tables at every action; only the number of tables in turn differs.
  const fewRooms = () => {
    const few = midHandRooms(open, 10, actions);
    return Array.from({ length: 200 }, (_, i) => few[i % few.length]);
  };
  const [many, few] = costs(
    [(pass) => rooms.slice(200 * pass, 200 * pass + 200), fewRooms],
    TABLES / 200,
  );
  report.within(`${name}, an action among 10,000`, many, 'among 10', few, FLAT);
}

function benchManyHands(open, name, report) {
  const roomAt = (hand) => {
    const room = roomOf(open(1, 1000));
    while (room.table.view(0).handNumber < hand) for (let i = 0; i < 20; i++) serve(room);
    return new Array(200).fill(room);
  };
  const rooms = [roomAt(900), roomAt(1)];
  const [late, early] = costs(
    rooms.map((turns) => () => turns),
    9,
  );
  report.within(`${name}, an action after 900 hands`, late, 'in the first few', early, FLAT);
}

export async function run({ paili, report }) {
  const games = await paili.load();
  for (const [name, presets] of Object.entries(PRESETS)) {
    const opener = (preset) => {
      const rules = games[name].rules(preset);
      return (seed, hands = 1) => rules.table({ seed: paili.insecureSeed(seed), hands });
    };
    for (const preset of presets) benchGames(opener(preset), preset, report);
    const [largest, actions] = MID_HAND[name];
    benchManyTables(opener(largest), name, actions, report);
    benchManyHands(opener(largest), name, report);
  }
}
