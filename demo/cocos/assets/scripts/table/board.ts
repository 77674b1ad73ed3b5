/** What lies on the table: each seat's name, melds and river, and the turned tiles in the middle. */
import type { MahjongMeld, MahjongSeat } from 'paili';
import type { Surface } from '../ui/surface';
import { box, COLORS, LEFT, RIGHT } from '../ui/theme';
import type { Box } from '../ui/theme';
import { drawTile, drawTiles } from '../ui/tiles';
import type { Tile } from '../ui/tiles';
import type { Sitting } from './sitting';
import { signed, SUITS, VERBS } from './words';

interface Side {
  plate: Box;
  shown: Box;
  river: Box;
}

const flank = (x: number): Side => ({
  plate: box(x, 98, 370, 36),
  shown: box(x, 140, 370, 160),
  river: box(x, 310, 370, 168),
});
const OWN = {
  plate: box(LEFT, 486, 370, 36),
  shown: box(LEFT, 526, 370, 50),
  river: box(470, 384, 620, 100),
};
const OPPOSITE = {
  plate: box(470, 6, 620, 36),
  shown: box(470, 46, 620, 56),
  river: box(470, 108, 620, 100),
};
const [NEXT, PREVIOUS] = [flank(RIGHT - 370), flank(LEFT)];
/** By the number of players. */
const SIDES: Record<number, Side[]> = {
  2: [OWN, OPPOSITE],
  3: [OWN, NEXT, PREVIOUS],
  4: [OWN, NEXT, OPPOSITE, PREVIOUS],
};
const MIDDLE = box(470, 214, 620, 164);

const faceDown = (count: number): Tile[] => new Array<Tile>(count).fill(null);

export function tilesOfMeld({ tiles, kind }: MahjongMeld): Tile[] {
  if (kind !== 'concealed') return tiles;
  return tiles.length > 0 ? [null, tiles[0], tiles[0], null] : faceDown(4);
}

function plateOf({ view, names }: Sitting, seat: number): string {
  const { voidSuit, stake, locked, wins, bankrupt } = view.seats[seat];
  const notes = [
    names[seat],
    `${signed(view.totals[seat])}分`,
    seat === view.dealer && '庄',
    voidSuit && VERBS.void + SUITS[voidSuit],
    stake && VERBS.stake + stake,
    wins.length > 0 ? '已胡' : locked && '听',
    bankrupt && '破产',
  ];
  return notes.filter(Boolean).join(' ');
}

/** The player's own melds lie beside the hand instead. */
function shownBy(seat: MahjongSeat, isOwn: boolean): Tile[][] {
  const { hand, count, melds, flowers, wins, opening } = seat;
  const extras = [flowers, wins.map(({ tile }) => tile), opening ? opening.tiles : []];
  return isOwn ? extras : [hand || faceDown(count), ...melds.map(tilesOfMeld), ...extras];
}

function drawSeat(surface: Surface, sitting: Sitting, seat: number, side: Side): void {
  const { view } = sitting;
  const { river, faceDown: hidden } = view.seats[seat];
  const hasTurn = view.turn === seat;
  surface.rect(side.plate, hasTurn ? COLORS.gold : COLORS.panel);
  const color = hasTurn ? COLORS.ink : COLORS.text;
  surface.text(plateOf(sitting, seat), side.plate, { size: 26, color });
  drawTiles(surface, view, shownBy(view.seats[seat], side === OWN), side.shown, 36);
  const groups = [hidden === undefined ? [] : [null], river];
  const last = drawTiles(surface, view, groups, side.river).pop();
  if (last && view.lastDiscard?.seat === seat) {
    surface.circle(last.x + last.width - 4, last.y + 4, 7, COLORS.red);
  }
}

function drawMiddle(surface: Surface, { view, notice, secondsLeft }: Sitting): void {
  const { x, y, width } = MIDDLE;
  surface.rect(MIDDLE, COLORS.panel);
  const clock = secondsLeft === null ? '' : ` · ${secondsLeft}秒`;
  const progress = `第${view.handNumber}/${view.hands}局 · 余${view.wallCount}张${clock}`;
  surface.text(notice || progress, box(x, y + 2, width, 34), {
    size: 26,
    color: notice ? COLORS.gold : COLORS.muted,
  });
  const offer = view.pendingKong || view.lastDiscard;
  const turned: [string, Tile[]][] = [
    ['癞子', view.wilds],
    ['宝', view.treasure === undefined ? [] : [view.treasure]],
    ['开杠', view.kongTiles || []],
    [view.pendingKong ? '补杠' : '打出', offer ? [offer.tile] : []],
  ];
  let left = x + 8;
  for (const [name, tiles] of turned.filter(([, each]) => each.length > 0)) {
    surface.text(name, box(left, y + 38, 60, 50), { size: 24, color: COLORS.muted });
    tiles.forEach((tile, index) =>
      drawTile(surface, view, tile, box(left + 60 + index * 37, y + 38, 37, 50)),
    );
    left += 68 + tiles.length * 37;
  }
}

/** The foot of the middle, which is left for the player's waits. */
export const WAITS = box(MIDDLE.x + 8, MIDDLE.y + 92, MIDDLE.width - 16, 70);

export function drawBoard(surface: Surface, sitting: Sitting): void {
  const players = sitting.view.seats.length;
  SIDES[players].forEach((side, offset) =>
    drawSeat(surface, sitting, (sitting.seat + offset) % players, side),
  );
  drawMiddle(surface, sitting);
}
