/** The end of a hand: each winning hand with its fans, every payment, and the totals. */
import type { Mahjong } from 'paili';
import { birdHits, fanWords, fullOptions, paidWins } from '../../vendor/client/bill';
import type { PaidWin } from '../../vendor/client/bill';
import { drawButtons, drawNotice, FOOTER, TITLE } from '../ui/controls';
import type { Button } from '../ui/controls';
import type { Surface } from '../ui/surface';
import { box, COLORS, LEFT, RIGHT } from '../ui/theme';
import { drawTiles } from '../ui/tiles';
import { tilesOfMeld } from './board';
import type { Sitting } from './sitting';
import { REASONS, signed, VERBS, WINS } from './words';

const TOP = 100;
const WINS_ON_A_PAGE = 3;
const PAYMENTS_ON_A_PAGE = 8;
const WIN_WIDTH = 930;
const SIDE = box(LEFT + WIN_WIDTH + 16, TOP, RIGHT - LEFT - WIN_WIDTH - 16, 466);

export interface BilledWin extends PaidWin {
  /** Each fan, with the sign of what it does. */
  signedFans: string[];
  /** For each of its birds. */
  isHit: boolean[];
}

/** This compiles rules, so keep what it gives for as long as the bill is up. */
export function billedWins(mahjong: Mahjong, { view, events }: Sitting): BilledWin[] {
  const options = fullOptions(mahjong, view);
  return paidWins(view, events()).map((win) => ({
    ...win,
    signedFans: win.fans.map((fan) => fanWords(fan, options, 'zh')),
    isHit: birdHits(mahjong, view, win),
  }));
}

function birdWords({ birds, hits, isHit }: BilledWin): string {
  const count = isHit.filter(Boolean).length;
  if (birds.length === 0) return '';
  return count > 0 || hits === 0 ? `中码${count}个` : '全不中算全中';
}

function drawWin(surface: Surface, sitting: Sitting, win: BilledWin, y: number): void {
  const { view, names } = sitting;
  const { seat, kind, from, tile, hand, melds, flowers, signedFans, birds, isHit } = win;
  const [x, width] = [LEFT + 14, WIN_WIDTH - 28];
  surface.rect(box(LEFT, y, WIN_WIDTH, 150), COLORS.panel);
  const words = [
    `${names[seat]} ${WINS[kind]}${from === null ? '' : `（${names[from]}）`}`,
    ...signedFans,
    birdWords(win),
  ];
  const line = words.filter(Boolean).join('，');
  surface.text(line, box(x, y + 4, width, 66), { size: 26, left: true });

  const rest = hand.filter((_, index) => index !== hand.indexOf(tile));
  const groups = [...melds.map(tilesOfMeld), rest, [tile], flowers];
  const birdsWidth = birds.length > 0 ? 200 : 0;
  drawTiles(surface, view, groups, box(x, y + 74, width - birdsWidth, 70), 50);
  if (birds.length === 0) return;
  const left = x + width - birdsWidth;
  surface.text('码', box(left, y + 74, 40, 50), { size: 24, color: COLORS.muted });
  const places = drawTiles(surface, view, [birds], box(left + 40, y + 74, birdsWidth - 40, 66));
  places
    .filter((_, index) => isHit[index])
    .forEach((at) =>
      surface.rect(box(at.x + 2, at.y + at.height - 4, at.width - 4, 8), COLORS.red, 3),
    );
}

function drawScores(surface: Surface, { view, names, seat: own }: Sitting): void {
  names.forEach((name, seat) => {
    const y = TOP + 8 + seat * 44;
    const style = { size: 30, color: seat === own ? COLORS.gold : COLORS.text, left: true };
    surface.text(name, box(SIDE.x + 14, y, 150, 42), style);
    if (view.result)
      surface.text(signed(view.result.deltas[seat]), box(SIDE.x + 174, y, 110, 42), style);
    surface.text(`共 ${signed(view.totals[seat])}`, box(SIDE.x + 290, y, 160, 42), style);
  });
}

function titleOf({ view, secondsLeft }: Sitting): string {
  if (view.aborted) return '房间已解散';
  if (view.phase === 'finished') return '总结算';
  return `第${view.handNumber}/${view.hands}局结算${secondsLeft === null ? '' : ` · ${secondsLeft}秒`}`;
}

export function drawBill(
  surface: Surface,
  sitting: Sitting,
  wins: BilledWin[],
  page: number,
  turnPage: () => void,
): void {
  const { view, names, notice, act, leave } = sitting;
  const ledger = view.result ? view.result.ledger : [];
  const pagesOf = (items: unknown[], size: number) => Math.max(1, Math.ceil(items.length / size));
  const pages = Math.max(pagesOf(wins, WINS_ON_A_PAGE), pagesOf(ledger, PAYMENTS_ON_A_PAGE));
  // The shorter list stays on its last page.
  const pageOf = <T>(items: T[], size: number): T[] => {
    const first = Math.min(page % pages, pagesOf(items, size) - 1) * size;
    return items.slice(first, first + size);
  };

  surface.text(titleOf(sitting), TITLE, { size: 44 });
  if (view.result && wins.length === 0) {
    surface.text('流局', box(LEFT, TOP, WIN_WIDTH, SIDE.height), { size: 64 });
  }
  pageOf(wins, WINS_ON_A_PAGE).forEach((win, row) =>
    drawWin(surface, sitting, win, TOP + row * 158),
  );
  surface.rect(SIDE, COLORS.panel);
  drawScores(surface, sitting);
  pageOf<(typeof ledger)[number]>(ledger, PAYMENTS_ON_A_PAGE).forEach(
    ({ from, to, reason, amount }, row) => {
      const at = box(SIDE.x + 14, TOP + 194 + row * 33, SIDE.width - 28, 32);
      const line = `${names[from]} 付 ${names[to]} ${amount}分（${REASONS[reason]}）`;
      surface.text(line, at, { size: 24, color: COLORS.muted, left: true });
    },
  );

  const buttons: Button[] = [];
  if (pages > 1)
    buttons.push({ text: `翻页 ${(page % pages) + 1}/${pages}`, key: '翻页', onTap: turnPage });
  if (view.phase === 'finished') buttons.push({ text: '再来一场', primary: true, onTap: leave });
  if (view.asked)
    buttons.push({ text: VERBS.ready, primary: true, onTap: () => act({ type: 'ready' }) });
  drawButtons(surface, buttons, FOOTER);
  drawNotice(surface, notice || (view.phase === 'settled' && !view.asked ? '等待其他玩家…' : ''));
}
