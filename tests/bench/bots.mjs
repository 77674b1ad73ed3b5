/** How long a bot holds the thread: one slice of `think`, and a whole move. */
import { createRequire } from 'node:module';
import { duration, percentile } from './measure.mjs';

const PRESETS = {
  mahjong: null, // all of them
  doudizhu: ['classic', 'happy', 'laizi', 'tiandi', 'twoPlayer'],
  paodekuai: ['classic', 'fifteen'],
  guandan: ['standard'],
};
const MOVES = 600;
const SLICE_LIMIT = 1.5e6;
const MOVE_LIMIT = 8e6;

/** Views from games between `normal` bots, in which the seat has more than one legal action. */
function viewsWithChoice(paili, rules) {
  const bot = rules.bot({ level: 'normal' });
  const views = [];
  for (let seed = 0; views.length < MOVES; seed++) {
    const table = rules.table({ seed: paili.insecureSeed(seed) });
    while (!table.finished) {
      const seat = table.waitingOn()[0];
      const view = table.view(seat);
      if (table.legalActions(seat).length > 1) views.push(view);
      table.act(seat, bot.choose(view));
    }
  }
  return views;
}

function timed(call) {
  const start = performance.now();
  call();
  return (performance.now() - start) * 1e6;
}

/** Opening the thought counts toward its first slice. */
function sliceTimes(bot, view) {
  const times = [];
  let thought;
  let done = false;
  while (!done) times.push(timed(() => (done = (thought ??= bot.think(view)).step())));
  return times;
}

/** A bot repeats its work exactly, so the lesser of two runs leaves out the machine's hiccups. */
function lesserOfTwo(measure) {
  const [first, second] = [measure(), measure()];
  return first.map((time, i) => Math.min(time, second[i]));
}

function benchPreset(name, rules, views, report) {
  const [normal, hard] = ['normal', 'hard'].map((level) => rules.bot({ level }));
  const moveTimes = (bot) => () => views.map((view) => timed(() => bot.choose(view)));
  function row(what, times, limit) {
    const worst = percentile(times, 0.99);
    const text = `${duration(percentile(times, 0.5))} median, ${duration(worst)} p99`;
    report.figure(`${name}, ${what}`, text, limit && `at most ${duration(limit)}`, worst <= limit);
  }
  row('normal move', lesserOfTwo(moveTimes(normal)));
  row('hard move', lesserOfTwo(moveTimes(hard)), MOVE_LIMIT);
  row(
    'hard slice',
    lesserOfTwo(() => views.flatMap((view) => sliceTimes(hard, view))),
    SLICE_LIMIT,
  );
}

export async function run({ paili, report }) {
  for (const [game, presets] of Object.entries(PRESETS)) {
    const entry = createRequire(import.meta.url)(`../../build/package/${game}`);
    const games = await entry.load({ backend: 'wasm' });
    for (const preset of presets ?? games[game].presets) {
      const rules = games[game].rules(preset);
      benchPreset(`${game} ${preset}`, rules, viewsWithChoice(paili, rules), report);
    }
    if (game === 'mahjong') {
      const rules = games.mahjong.rules('hongzhong', { wildSuits: ['wan', 'tong'] });
      benchPreset('mahjong with wildSuits', rules, viewsWithChoice(paili, rules), report);
    }
  }
}
