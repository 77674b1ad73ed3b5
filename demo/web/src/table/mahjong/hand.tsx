/** The bottom seat's tiles, with its buttons and its waits. */
import type { MahjongDraw, MahjongView } from 'paili';
import { useMemo, useState } from 'preact/hooks';
import { mahjong } from '../../engine';
import { say, t } from '../../language';
import { Draws } from '../../pieces/readings';
import { Tile } from '../../pieces/tile';
import { Toggle } from '../../ui/controls';
import { Countdown } from '../plate';
import type { Session } from '../session';
import { Melds } from './melds';
import { Moves, hasChoice } from './moves';
import { QUESTIONS } from './words';
import './hand.css';

type Props = { session: Session<MahjongView> };

const EXCHANGED_TILES = 3;
const NO_DISCARD = -1;
const WAITING_PHASES = ['playing', 'claiming', 'declaring', 'offering'];

/** In display order, with the void suit and then the drawn tile last. */
function layOut({ view, eyes }: Session<MahjongView>): (number | undefined)[] {
  const { hand, count, voidSuit } = view.seats[eyes];
  if (!hand) return Array.from({ length: count });
  const sorted = mahjong.rulesOf(view).sort(hand);
  const isVoid = (tile: number) => Number(mahjong.suitOf(tile) === voidSuit);
  sorted.sort((a, b) => isVoid(a) - isVoid(b));
  const drawn = sorted.indexOf(view.drawn ?? -1);
  return drawn < 0 || view.turn !== eyes ? sorted : [...sorted.toSpliced(drawn, 1), sorted[drawn]];
}

/** The waits after each discard that leaves the hand ready, or under `NO_DISCARD` its waits now. */
function waitsOf(view: MahjongView): Map<number, MahjongDraw[]> {
  if (view.seat === null || !WAITING_PHASES.includes(view.phase)) return new Map();
  if (view.options.afterWin === 'leave' && view.seats[view.seat].wins.length) return new Map();
  const rules = mahjong.rulesOf(view);
  const context = { ...mahjong.contextOf(view), values: true };
  const prospects =
    view.hand.length % 3 === 1
      ? [{ ...rules.outlook(view.hand, context), discard: NO_DISCARD }]
      : rules.discardAdvice(view.hand, context);
  const ready = prospects.filter(({ shanten }) => shanten === 0);
  const atBase = ({ value, ...draw }: MahjongDraw) => ({
    ...draw,
    value: value && value * view.options.base,
  });
  return new Map(ready.map(({ discard, tiles }) => [discard, tiles.map(atBase)]));
}

/** The places of the tiles that came in the exchange, until the seat first discards. */
function receivedPlaces({ events, eyes }: Session<MahjongView>, tiles: (number | undefined)[]) {
  const own = events.filter((event) => 'seat' in event && event.seat === eyes);
  const latest = own.findLast(({ type }) => type === 'exchanged' || type === 'discarded');
  const places: number[] = [];
  for (const tile of latest?.type === 'exchanged' ? latest.tiles : []) {
    places.push(tiles.findIndex((held, place) => held === tile && !places.includes(place)));
  }
  return places;
}

/** State that starts afresh whenever the seat is asked anew or its tiles change. */
function useChoosing(view: MahjongView) {
  const fresh = { moment: `${view.prompt} ${view.hand}`, raised: [] as number[], declaring: false };
  const [kept, setKept] = useState(fresh);
  const current = kept.moment === fresh.moment ? kept : fresh;
  return [
    current,
    (changes: Partial<typeof fresh>) => setKept({ ...current, ...changes }),
  ] as const;
}

function Waits({ waits, wilds }: { waits?: MahjongDraw[]; wilds: number[] }) {
  return waits ? (
    <div class="waits" role="group" aria-label={t('听的牌', 'Waits')}>
      <b class="brush">{t('听', 'Waits')}</b>
      <Draws draws={waits} wilds={wilds} />
    </div>
  ) : null;
}

function Exchange({ session, tiles }: Props & { tiles: number[] }) {
  const action = { type: 'exchange', tiles } as const;
  const legal = mahjong.checkAction(session.view, action).ok;
  const mixed = !legal && new Set(tiles.map(mahjong.suitOf)).size > 1;
  return (
    <>
      <span class={`hint ${mixed ? 'refused' : ''}`} role="status">
        {mixed
          ? t('花色不同，三张须是同一花色', 'The three must be of one suit')
          : t('选三张同花色的牌', 'Pick three tiles of one suit')}
      </span>
      <button
        class="primary"
        disabled={mixed || tiles.length !== EXCHANGED_TILES}
        onClick={() => session.act(action)}
      >
        {t('换牌', 'Exchange')}
      </button>
    </>
  );
}

export function Hand({ session }: Props) {
  const { view, eyes, deadline } = session;
  const { melds, flowers } = view.seats[eyes];
  const tiles = layOut(session);
  const waits = useMemo(() => waitsOf(view), [view]);
  const [{ raised, declaring }, choose] = useChoosing(view);
  const offers = (type: string) => view.actions.some((action) => action.type === type);
  const [exchanging, discarding] = [offers('exchange'), offers('discard')];
  const type = declaring ? 'ting' : 'discard';
  const isLegal = (tile?: number) =>
    view.actions.some((action) => action.type === type && action.tile === tile);

  // A finger raises a tile and then plays it. A mouse raises it by hovering, so one click plays.
  function tap(index: number, tile: number) {
    const others = raised.filter((each) => each !== index);
    if (!raised.includes(index))
      choose({ raised: exchanging ? [...others, index].slice(-EXCHANGED_TILES) : [index] });
    else if (exchanging) choose({ raised: others });
    else void session.act({ type, tile });
  }

  function hover(event: PointerEvent, now: number[]) {
    if (discarding && event.pointerType === 'mouse' && now[0] !== raised[0])
      choose({ raised: now });
  }

  const received = receivedPlaces(session, tiles);
  const question = QUESTIONS[view.phase];
  const drawnApart = view.turn === eyes && tiles.length % 3 === 2;
  return (
    <div class="own" style={{ '--size': view.options.handSize + 1, '--flowers': flowers.length }}>
      <div class="prompts">
        <Waits
          waits={waits.get(NO_DISCARD) ?? waits.get(tiles[raised[0]] ?? NO_DISCARD)}
          wilds={view.wilds}
        />
        {hasChoice(view) && question && <span class="question">{say(question)}</span>}
        {hasChoice(view) && (
          <div class="moves">
            {deadline && <Countdown deadline={deadline} />}
            {exchanging && (
              <Exchange session={session} tiles={raised.map((index) => tiles[index]!)} />
            )}
            {offers('ting') && (
              <Toggle
                label={
                  view.options.declaring?.showsHand
                    ? t('亮倒', 'Show and declare')
                    : t('报听', 'Declare ready')
                }
                on={declaring}
                onChange={(on) => choose({ declaring: on })}
              />
            )}
            <Moves session={session} />
          </div>
        )}
      </div>
      <Melds melds={melds} flowers={flowers} />
      <div
        class={`hand ${drawnApart ? 'drawn' : ''}`}
        role="group"
        aria-label={t('手牌', 'Hand')}
        onPointerLeave={(event) => hover(event, [])}
      >
        {tiles.map((tile, index) => (
          <button
            class={`piece ${discarding && !isLegal(tile) ? 'barred' : ''}`}
            disabled={!exchanging && !discarding}
            aria-pressed={raised.includes(index)}
            onPointerMove={(event) => hover(event, [index])}
            onClick={() => tap(index, tile!)}
          >
            <Tile tile={tile} wild={view.wilds.includes(tile!)} />
            {received.includes(index) && <i class="received">{t('换', 'new')}</i>}
            {isLegal(tile) && waits.has(tile!) && (
              <i class="ready-mark" title={t('打这张就听牌', 'This discard leaves you ready')} />
            )}
          </button>
        ))}
      </div>
    </div>
  );
}
