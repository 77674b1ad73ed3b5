const { insecureSeed } = require('paili');
const { codeThrownBy, overTheWire, seededRandom } = require('./play');

const CHINESE = /\p{Script=Han}/u;
const loadGame = async (name) =>
  (await require(['mahjong', 'doudizhu'].includes(name) ? 'paili' : `paili/${name}`).load())[name];

/** Fills the form in as a player would, and leaves out the fields that are hidden. */
function fillIn(fields, random) {
  const answers = {};
  for (const { key, choices, range } of fields) {
    answers[key] = choices ? random.pick(choices).value : random.pick([range.min, range.max]);
  }
  const isShown = ({ dependsOn }) =>
    Object.entries(dependsOn).every(([key, values]) => values.includes(answers[key]));
  return Object.fromEntries(fields.filter(isShown).map(({ key }) => [key, answers[key]]));
}

describe.each(['mahjong', 'doudizhu', 'paodekuai', 'guandan'])('%s', (name) => {
  let game;
  let presets;
  beforeAll(async () => {
    game = await loadGame(name);
    presets = game.presets;
  });

  test("every preset has a form in both languages, whose defaults are the preset's", () => {
    for (const preset of presets) {
      const [zh, en] = ['zh', 'en'].map((language) => game.form(preset, language));
      expect(overTheWire(zh)).toStrictEqual(game.form(preset));
      for (const { label, help } of zh) expect(label + help).toMatch(CHINESE);
      expect(JSON.stringify(en)).not.toMatch(CHINESE);
      for (const field of zh.filter(({ choices }) => choices)) {
        expect(field.choices.map(({ value }) => value)).toContainEqual(field.default);
        expect(new Set(field.choices.map(({ label }) => label)).size).toBe(field.choices.length);
      }
      const defaults = Object.fromEntries(zh.map((field) => [field.key, field.default]));
      expect(game.rules(preset, defaults).options).toEqual(game.rules(preset).options);
    }
  });

  test('every way to fill a form in opens a table, and has words', () => {
    const random = seededRandom(1);
    for (const preset of presets) {
      for (let trial = 0; trial < 12; trial++) {
        const rules = game.rules(preset, fillIn(game.form(preset), random));
        expect(rules.table({ seed: insecureSeed(trial) }).finished).toBe(false);
        expect(rules.describe('en')).not.toMatch(/house rules|undefined|\p{Script=Han}/u);
      }
    }
  });

  test('each single change shows in the one line, and no two presets share theirs', () => {
    const lines = presets.map((preset) => game.rules(preset).describe());
    expect(new Set(lines).size).toBe(presets.length);
    for (const preset of presets) {
      for (const { key, choices = [] } of game.form(preset)) {
        const said = choices.map(({ value }) => game.rules(preset, { [key]: value }).describe());
        expect([preset, key, new Set(said).size]).toEqual([preset, key, choices.length]);
      }
    }
  });

  test("a client's rules have the same title as the room's", () => {
    for (const preset of presets) {
      const rules = game.rules(preset);
      const view = overTheWire(rules.table({ seed: insecureSeed(1) }).view(0));
      const line = game.rulesOf(view).describe('en');
      expect(line.split(' · ')[0]).toBe(rules.describe('en').split(' · ')[0]);
      expect(line).not.toMatch(/house rules/);
    }
  });

  test('an unknown preset or language is refused, and a caller may change its form', () => {
    expect(codeThrownBy(() => game.form('toString'))).toBe('BAD_OPTION');
    expect(codeThrownBy(() => game.form(presets[0], 'fr'))).toBe('BAD_OPTION');
    expect(codeThrownBy(() => game.rules().describe('fr'))).toBe('BAD_OPTION');
    const before = overTheWire(game.form());
    for (const field of game.form()) field.choices?.pop();
    expect(game.form()).toEqual(before);
  });
});

test('the one line names the game, its changes, and any that it has no words for', async () => {
  const mahjong = await loadGame('mahjong');
  const line = (options) => mahjong.rules('xuezhan', options).describe('zh');
  expect(line({ exchange: true })).toBe('血战到底 · 换三张 · 4番封顶');
  expect(line({ askAll: true })).toBe(line({}));
  expect(line({ afterWin: 'stay', cap: 0 })).toBe('血流成河 · 不换三张 · 不封顶');
  expect(line({ fans: { gen: false } })).toBe('血战到底 · 4番封顶 · 自定义规则');
});
