import type { DoudizhuView } from 'paili';
import { doudizhu } from '../../engine';
import { t } from '../../language';
import { playTypeName, rankName } from '../../names';
import { Card, Cards } from '../../pieces/card';
import { PlayCards } from '../../pieces/play';
import { Call, Plate } from '../plate';
import { placeOf } from '../session';
import type { Session } from '../session';
import { Hand } from './hand';
import './board.css';

type SeatProps = { session: Session<DoudizhuView>; seat: number };

function Counter({ view }: { view: DoudizhuView }) {
  return (
    <ul class="counter" aria-label={t('记牌器', 'Cards not yet seen')}>
      {doudizhu
        .unseen(view)
        .reverse()
        .map(({ rank, left }) => (
          <li class={left ? '' : 'gone'}>
            {rank > 15 ? t(rankName(rank)[0], doudizhu.format([rank])) : rankName(rank)}
            <b>{left}</b>
          </li>
        ))}
    </ul>
  );
}

function Stakes({ view }: { view: DoudizhuView }) {
  return (
    <div class="stakes">
      {view.wilds.length > 0 && <Cards cards={view.wilds} wilds={view.wilds} />}
      <span class="kitty" role="group" aria-label={t('底牌', 'Kitty')}>
        {[0, 1, 2].map((index) => (
          <Card card={view.kitty[index]} />
        ))}
      </span>
      <b class="multiplier" title={t('倍数', 'Multiplier')}>
        ×{view.multiplier}
      </b>
    </div>
  );
}

function bidWords(view: DoudizhuView, seat: number): string {
  const { bid, passed } = view.seats[seat];
  if (passed) return t(view.options.bidding === 'rob' && view.bid ? '不抢' : '不叫', 'Pass');
  if (!bid) return '';
  return view.options.bidding === 'score' ? t(`${bid} 分`, `Bid ${bid}`) : t('要地主', 'Landlord!');
}

/** The seat's latest move, until its turn comes round again. */
function LatestMove({ session: { view }, seat }: SeatProps) {
  const { lastPlay, passed, plays } = view.seats[seat];
  // Online, a player's own move is in the view before the turn has passed on.
  const thinking = seat === view.seat ? view.asked : view.turn === seat;
  if (thinking && !view.result) return null;
  if (lastPlay) return <PlayCards key={plays} play={lastPlay} wilds={view.wilds} />;
  const words = view.phase === 'bidding' ? bidWords(view, seat) : passed && t('不出', 'Pass');
  return words ? <span class="speech brush">{words}</span> : null;
}

function Seat(props: SeatProps) {
  const { session, seat } = props;
  const { view } = session;
  const { hand, count, factor, plays, lastPlay } = view.seats[seat];
  const place = placeOf(session, seat);
  const notable =
    lastPlay && (lastPlay.cards.length > 4 || ['bomb', 'rocket'].includes(lastPlay.type));
  return (
    <>
      <Plate session={session} seat={seat}>
        {view.landlord === seat && <b class="badge gold">{t('地主', 'Landlord')}</b>}
        {factor > 1 && <b class="badge red">×{factor}</b>}
        {place !== 'bottom' && (
          <span class={`held ${count <= 2 ? 'few' : ''}`}>
            <Card />
            <b>{count}</b>
          </span>
        )}
      </Plate>
      {place !== 'bottom' && hand && (
        <div class={`open-hand ${place}`}>
          <Cards cards={hand} wilds={view.wilds} />
        </div>
      )}
      <div class={`latest-move ${place}`}>
        <LatestMove {...props} />
      </div>
      <Call class={place} count={plays} text={notable ? playTypeName(lastPlay) : ''} />
    </>
  );
}

export function DoudizhuBoard({ session }: { session: Session<DoudizhuView> }) {
  const { view } = session;
  return (
    <>
      <div class="board">
        <div class="surface">
          <div class="watermark brush" aria-hidden="true">
            斗地主
          </div>
          <Stakes view={view} />
          {view.seat !== null && <Counter view={view} />}
          {view.seats.map((_, seat) => (
            <Seat session={session} seat={seat} />
          ))}
        </div>
      </div>
      <Hand key={`${view.handNumber} ${view.redeals}`} session={session} />
    </>
  );
}
