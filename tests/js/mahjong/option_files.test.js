// The option files that the package ships, and the JSON Schema for them.
const { readdirSync, readFileSync } = require('node:fs');
const { dirname, join } = require('node:path');
const Ajv = require('ajv8');
const { load } = require('paili');
const schema = require('paili/mahjong.schema.json');

const PACKAGE = dirname(require.resolve('paili/package.json'));
const jsonIn = (folder) =>
  readdirSync(join(PACKAGE, folder), { recursive: true })
    .filter((name) => name.endsWith('.json'))
    .map((name) => `${folder}/${name}`);
const read = (path) => JSON.parse(readFileSync(join(PACKAGE, path), 'utf8'));

const validate = new Ajv({ strict: true }).compile(schema);
const faultsOf = (options) => (validate(options) ? [] : validate.errors);
const fan = (when) => ({ fans: { own: { value: 1, when } } });

let mahjong;
beforeAll(async () => ({ mahjong } = await load()));

test.each([...jsonIn('presets'), ...jsonIn('examples')])('%s is valid, and loads', (path) => {
  expect(faultsOf(read(path))).toEqual([]);
  expect(mahjong.rules('standard', read(path)).options.suits).not.toEqual([]);
});

test('every preset ships as a file of changes to standard', () => {
  for (const preset of mahjong.presets) {
    const { options } = mahjong.rules(preset, { fansFrom: null });
    expect(mahjong.rules('standard', read(`presets/${preset}.json`)).options).toEqual(options);
  }
});

test("a rule set's own options are valid, shortened or whole", () => {
  for (const preset of mahjong.presets) {
    expect(faultsOf(mahjong.rules(preset).options)).toEqual([]);
    expect(faultsOf(mahjong.rules(preset, { fansFrom: null }).options)).toEqual([]);
  }
});

test('$schema changes nothing', () => {
  const options = { $schema: './node_modules/paili/mahjong.schema.json', chi: false };
  expect(faultsOf(options)).toEqual([]);
  expect(mahjong.rules('xuezhan', options).options).toEqual(mahjong.rules('xuezhan').options);
});

test('a file may write its honours and wilds as text', () => {
  const options = { honors: '中发白', wilds: '白板' };
  expect(faultsOf(options)).toEqual([]);
  expect(mahjong.rules('standard', options).options).toEqual(
    mahjong.rules('standard', { honors: [31, 32, 33], wilds: [33] }).options,
  );
  expect(mahjong.rules('guangdong', { wilds: '' }).options.wilds).toEqual([]);
});

test.each([
  [{ wilds: '癞子' }, 'options.wilds must be tiles'],
  [{ honors: [], wilds: '中' }, 'tile 31 (中) is missing from `honors`'],
  [{ payments: [{ add: 1 }, { times: 1.5 }] }, 'options.payments[1].times must be'],
  [{ hands: 8 }, 'give it to rules.table'],
])('%j is refused with its cause', (options, cause) => {
  expect(() => mahjong.rules('standard', options)).toThrow(cause);
});

test("a rule among a table's options is refused with its cause", () => {
  expect(() => mahjong.rules().table({ base: 2 })).toThrow(/"base" in a table's options.*no rules/);
});

test.each([
  { sevenPair: true },
  { sevenPairs: 'yes' },
  { handSize: 17 },
  { cap: 1.5 },
  { combine: 'add' },
  { wilds: [31, 32, 33] },
  { bonusTiles: [42] },
  { birds: { count: 2, mod: '159' } },
  { fans: { pinghu: 1 } },
  { fans: { pinghu: { value: 1001 } } },
  { fans: { pinghu: { valu: 1 } } },
  { fans: { 一条龙: { value: 1, when: {} } } },
  { winRequires: { selfDraw: true } },
  { payments: [{ on: ['draw'], add: 1 }] },
  fan({ rnus: 4 }),
  fan({ runs: { least: 1 } }),
  fan({ any: [] }),
  fan({ not: { all: [{ winPlace: ['centre'] }] } }),
])('the schema and the rules both refuse %j', (options) => {
  expect(faultsOf(options)).not.toEqual([]);
  expect(() => mahjong.rules('standard', options)).toThrow(
    expect.objectContaining({ code: 'BAD_OPTION' }),
  );
});

test('an editor has help to show', () => {
  const { properties, definitions } = schema;
  expect(properties.exchange.description).toContain('换三张');
  expect(definitions.condition.properties.groups.description).toContain('123a');
  expect(definitions.fan.anyOf[1].properties.limit.description).toContain('limit hand');
});
