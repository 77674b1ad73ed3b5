/** Plays a room, and pays each of its hands again with `rules.settle`. */
const { insecureSeed } = require('paili');

/** Notes what a studio's own loop would know of a hand, from the table's events and views. */
function watchHand(table, choose) {
  const notes = { kongs: [], wins: [], tallyFirsts: [], birds: [], openings: [] };
  const claims = [];
  let drawn = [];
  let first;
  let seq = table.view('all').seq;
  while (!table.view('all').result) {
    const { seat, action } = choose(table);
    const before = table.view(seat);
    if (action.type === 'hu')
      claims[seat] = {
        ...before.winFlags,
        melds: before.seats[seat].melds,
        flowers: before.seats[seat].flowers,
      };
    if (before.phase === 'playing' && before.drawn !== null) drawn.push(before.drawn);
    if (action.type === 'reveal') notes.openings[seat] = before.hand;
    table.act(seat, action);
    const together = [];
    for (const event of table.events('all', seq)) {
      const { type, meld, tile } = event;
      seq = event.seq;
      if (type === 'won') together.push({ ...claims[event.seat], birds: [] });
      if (type === 'birdsTurned') together.forEach((win) => (win.birds = event.tiles));
      if (type === 'melded' && first && meld.kind !== 'added' && meld.from !== undefined)
        first.claimedBy = event.seat;
      if (type === 'melded' && meld.kind) {
        const [kind] = meld.tiles;
        const late = meld.kind === 'added' && !drawn.includes(kind);
        notes.kongs.push({
          seat: event.seat,
          tile: kind,
          kind: meld.kind,
          from: meld.from,
          late,
          afterWins: notes.wins.length,
        });
      }
      if (type === 'discarded' || type === 'won') drawn = [];
      if (type === 'discarded') {
        first = notes.tallyFirsts.some((other) => other.tile === tile)
          ? undefined
          : { tile, seat: event.seat };
        if (first) notes.tallyFirsts.push(first);
      }
    }
    notes.wins.push(...together);
  }
  return notes;
}

function outcomeOf(mahjong, view, notes) {
  const { dealer, streak, roundWind, wilds, bonusTiles, result, options } = view;
  const { first, tiles } = options.tally ?? {};
  const priced = first ? mahjong.parse(tiles) : [];
  return {
    ...{ dealer, streak, roundWind, wilds, bonusTiles },
    seats: view.seats.map(
      ({ stake, melds, declaredWhen, flowers, hand, river, voidSuit, sawTreasure }, seat) => ({
        openingHand: notes.openings[seat],
        ...{ stake, melds, hand, river, voidSuit, sawTreasure },
        bonus: flowers,
        declared: declaredWhen !== undefined,
        readyAtStart: declaredWhen === 'atStart',
        readyEarly: declaredWhen === 'early',
      }),
    ),
    wins: result.wins.map(({ seat, from, hand, tile }, i) => ({
      ...notes.wins[i],
      seat,
      from,
      hand,
      winTile: tile,
    })),
    dice: view.dice,
    kongs: notes.kongs,
    tallyFirsts: notes.tallyFirsts.filter(({ tile }) => priced.includes(tile)),
    wallEnded: result.wallEnded,
  };
}

/** Plays a room, compares each hand, and adds the reasons of its payments to `seen`. */
function compareRoom(mahjong, rules, { seed, hands, choose, seen }) {
  const table = rules.table({ seed: insecureSeed(seed), hands, dealer: seed % 2 });
  while (!table.finished) {
    const notes = watchHand(table, choose);
    const view = table.view('all');
    const { deltas, ledger, wins, standings } = view.result;
    const settled = rules.settle(outcomeOf(mahjong, view, notes));
    expect([seed, settled]).toEqual([seed, { deltas, ledger, wins, standings }]);
    for (const { reason } of ledger) seen.add(reason);
    for (const seat of table.waitingOn()) table.act(seat, { type: 'ready' });
  }
}

function byBot(rules) {
  const bot = rules.bot({ level: 'normal' });
  return (table) => {
    const [seat] = table.waitingOn();
    return { seat, action: bot.choose(table.view(seat)) };
  };
}

module.exports = { byBot, compareRoom };
