/**
 * `tsx write_fixtures.js NAME` adds fixtures/NAME, which every later release must open. Run it when
 * a format gains a version. It never replaces a folder.
 */
const { mkdirSync, writeFileSync } = require('node:fs');
const { join } = require('node:path');
const { insecureSeed, load } = require('paili');
const { playOn, seededRandom } = require('./play');

const RULES = {
  doudizhu: ['tiandi', { base: 5 }],
  mahjong: ['xuezhan', { fans: { house: { name: '本店番', value: 1, when: { selfDraw: true } } } }],
};

/** A room part of the way through its second hand, with a first that was paid. */
function midRoom(rules, driver) {
  for (let seed = 0; ; seed++) {
    const table = rules.table({ seed: insecureSeed(seed), hands: 2 });
    const random = seededRandom(seed);
    playOn(table, driver, random, () => !table.view('all').result);
    const settled = table.view('all');
    playOn(table, driver, random, (steps) => steps.length < 24);
    if (settled.ledger.some(({ reason }) => reason === 'win')) return { table, settled };
  }
}

async function main(folder) {
  const paili = await load();
  mkdirSync(folder);
  for (const [name, rules] of Object.entries(RULES)) {
    const { table, settled } = midRoom(paili[name].rules(...rules), require(`../${name}/driver`));
    const views = { settled, saved: table.view('all'), seat: table.view(1) };
    writeFileSync(join(folder, `${name}.save`), table.save());
    writeFileSync(join(folder, `${name}.record.json`), `${JSON.stringify(table.record())}\n`);
    writeFileSync(join(folder, `${name}.views.json`), `${JSON.stringify(views)}\n`);
  }
}

main(join(__dirname, 'fixtures', process.argv[2]));
