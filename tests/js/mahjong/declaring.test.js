const { load } = require('paili');
const { stage } = require('./stage');

let mahjong;
beforeAll(async () => ({ mahjong } = await load()));

const READY = '123456789m22s45p';
const SCATTERED = '19m1479s19p12345z';
const tile = (text) => mahjong.parse(text)[0];

function start(declaring, setup, options) {
  const rules = mahjong.rules('standard', { readyLock: true, chi: false, declaring, ...options });
  return stage(mahjong, rules, setup);
}

test('a compulsory declaration withholds the win until it is made', () => {
  const setup = { hands: [READY, SCATTERED], draws: '7z 3p' };
  const options = { winRequires: [{ declared: true }] };
  expect(start({}, setup, options).play('0 drop, 1 drop').offers(0)).toEqual([]);
  expect(start({}, setup, options).play('0 ting 7z, 1 drop').offers(0)).toEqual(['hu', 'pass']);
});

test('mustWin leaves a declared seat only the win, on a discard and on a draw', () => {
  const game = (draws) => start({ mustWin: true }, { hands: [READY, SCATTERED], draws });
  const actions = ({ table }) => table.legalActions(0).map(({ type }) => type);
  expect(actions(game('7z 3p').play('0 ting 7z, 1 drop'))).toEqual(['hu']);
  expect(actions(game('7z 3p').play('0 drop, 1 drop'))).toEqual(['hu', 'pass']);
  const drawn = game('7z 6z 6z 6z 3p').play('0 ting 7z, 1 drop, 2 drop, 3 drop, .');
  expect(actions(drawn)).toEqual(['hu']);
});

test('a face-down discard cannot be claimed, and only its seat sees it', () => {
  const { table, play } = start({ faceDown: true }, { hands: [READY, '77z'], draws: '7z 6z' });
  play('0 ting 7z');
  expect(table.view(1)).toMatchObject({ phase: 'playing', turn: 1, lastDiscard: null });
  expect(table.view(0).seats[0]).toMatchObject({ faceDown: tile('7z'), river: [], count: 13 });
  expect(table.view(1).seats[0].faceDown).toBeNull();
  expect(mahjong.contextOf(table.view(0)).seen).toEqual([tile('7z')]);
  expect(mahjong.contextOf(table.view(1)).seen).toEqual([]);
  expect(table.events(1).find(({ type }) => type === 'moved').pieces).toEqual([]);
});

test('liveWaits needs a listed wait of which a copy is unseen', () => {
  const tings = (hand, script) => {
    const setup = { hands: [hand, '666p', SCATTERED], draws: '6p 6z 6z 6z 6z 7z' };
    const game = start({ liveWaits: '6789p' }, setup);
    return (script ? game.play(script) : game).offers(0, 'ting');
  };
  expect(tings('123456789m22s12p')).toEqual([]);
  expect(tings(READY)).toEqual(['ting 4p', 'ting 6p']);
  expect(tings(READY, '0 drop, 1 pass, 1 drop, 2 drop, 3 drop, .')).toEqual(['ting 6z']);
  expect(tings(READY, '0 drop, 1 gang 6p, 1 drop, 2 drop, 3 drop, .')).toEqual([]);
});

test('firstOnly allows the first discard alone, whoever else has melded', () => {
  const setup = { hands: [SCATTERED, '77z', READY], draws: '7z 6z 6z 6z 6z 7z' };
  const game = start({ firstOnly: true }, setup).play('0 drop, 1 peng');
  game.table.act(1, game.table.defaultAction(1));
  expect(game.play('.').offers(2, 'ting')).toEqual(['ting 6z']);
  game.play('2 drop, 3 drop, 0 drop, 1 drop, .');
  expect([game.all().turn, game.offers(2, 'ting')]).toEqual([2, []]);
});

describe('atStart', () => {
  const setup = { hands: [SCATTERED, '19m1479s19p12345z', READY, '13m1479s19p12345z'] };
  const fans = { dealt: { value: 9, when: { readyAtStart: true } } };
  const game = (options) => start({ atStart: true }, { ...setup, draws: '3p 6z 6z' }, options);

  test('asks the ready seats, and pays a win before their first draw', () => {
    const { table, offers, play, deltas } = game({ fans });
    expect([table.view(0).phase, table.waitingOn()]).toEqual(['declaring', [2]]);
    expect([offers(2), table.defaultAction(2)]).toEqual([['declare', 'pass'], { type: 'pass' }]);
    expect(mahjong.rulesOf(table.view(2)).bot().choose(table.view(2))).toEqual({ type: 'declare' });
    play('2 declare, 0 drop, 2 hu');
    expect(deltas()).toEqual([-9, 0, 9, 0]);
  });

  test('a seat that passed is only early when it declares later', () => {
    const { table, play, all } = game();
    table.act(2, { type: 'pass' });
    play('0 drop, 1 drop, 2 ting 6z');
    expect(all().seats[2].declaredWhen).toBe('early');
  });

  test('askAll asks every seat', () => {
    const { table, offers } = game({ askAll: true });
    expect([table.waitingOn(), offers(1)]).toEqual([[0, 1, 2, 3], ['pass']]);
  });
});

describe('a shown hand', () => {
  const SHOWS = { showsHand: true, guardsWaits: true };

  test('is seen by all, with its draws, and its waits cannot be discarded', () => {
    const game = start(SHOWS, { hands: [READY, '36p'], draws: '7z 6z 6z 6z 5z' }).play('0 ting 7z');
    expect(game.table.view('spectator').seats[0].hand).toEqual(mahjong.parse(READY));
    expect(mahjong.contextOf(game.table.view(1)).seen).toHaveLength(14);
    expect(game.refusal('1 discard 3p')).toBe('FEEDS_SHOWN_HAND');
    expect(game.refusal('1 discard 6p')).toBe('FEEDS_SHOWN_HAND');
    game.play('1 drop, 2 drop, 3 drop, .');
    expect(game.table.view(1).drawn).toBe(tile('5z'));
  });

  test('is fed by a locked seat that draws its wait', () => {
    const setup = { hands: ['123456789s22m11z', READY], draws: '7z 7z 6z 6z 3p' };
    const game = start(SHOWS, setup).play('0 ting 7z, 1 ting 7z, 2 drop, 3 drop, 0 drop');
    expect(game.offers(1)).toEqual(['hu', 'pass']);
  });

  test('alone can be guarded', () => {
    expect(() => start({ guardsWaits: true }, {})).toThrow(/needs showsHand/);
  });
});
