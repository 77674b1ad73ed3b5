const { insecureSeed, load } = require('paili');

test.each([
  [
    'mahjong',
    'discarded',
    (event, hand) => ({
      ...event,
      tile: [...Array(34).keys()].find((tile) => !hand.includes(tile)),
    }),
  ],
  ['doudizhu', 'played', (event) => ({ ...event, play: { ...event.play, cards: [3] } })],
])('a %s event that plays what the hand lacks is BAD_EVENT', async (name, type, forge) => {
  const game = (await load())[name];
  const table = game.rules().table({ seed: insecureSeed(1) });
  if (name === 'doudizhu') table.act(0, { type: 'bid', score: 3 });
  const view = table.view(0);
  table.act(0, table.defaultAction(0));
  const [event] = table.events(0, view.seq);
  expect(game.applyEvent(view, event).hand).toHaveLength(view.hand.length - 1);
  expect(event.type).toBe(type);
  expect(() => game.applyEvent(view, forge(event, view.hand))).toThrow(/must be in the hand/);
});
