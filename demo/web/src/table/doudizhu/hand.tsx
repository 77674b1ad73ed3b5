/** The bottom seat's cards, which a tap or a sweep raises. */
import type { DoudizhuView } from 'paili';
import { useRef, useState } from 'preact/hooks';
import { doudizhu } from '../../engine';
import { t } from '../../language';
import { Card } from '../../pieces/card';
import { Countdown } from '../plate';
import type { Session } from '../session';
import { Bids, Plays } from './moves';

/** The first card touched decides whether a sweep raises cards or lowers them. */
function useSweep() {
  const [raised, setRaised] = useState<number[]>([]);
  const raising = useRef(true);
  const sweep = (card: number) =>
    setRaised((now) => [
      ...now.filter((each) => each !== card),
      ...(raising.current ? [card] : []),
    ]);
  function start(card: number) {
    raising.current = !raised.includes(card);
    sweep(card);
  }
  const handlers = (card: number) => ({
    onPointerDown(event: PointerEvent) {
      // A touch is captured by the card that it began on, and would enter no other.
      (event.target as Element).releasePointerCapture(event.pointerId);
      start(card);
    },
    // A finger also enters the first card, just before it goes down: it then comes from nowhere.
    onPointerEnter: (event: PointerEvent) => event.buttons && event.relatedTarget && sweep(card),
    onKeyDown: (event: KeyboardEvent) => [' ', 'Enter'].includes(event.key) && start(card),
  });
  return { raised, setRaised, handlers };
}

export function Hand({ session }: { session: Session<DoudizhuView> }) {
  const { view, eyes, deadline } = session;
  const { hand, count } = view.seats[eyes];
  const { raised, setRaised, handlers } = useSweep();
  const cards = hand ? doudizhu.rulesOf(view).sort(hand) : Array.from<undefined>({ length: count });
  const chosen = raised.filter((card) => view.hand.includes(card));
  const playing = view.seat !== null && !view.result;
  return (
    <div class="own">
      <div class="prompts">
        {view.asked && playing && (
          <div class="moves" key={view.prompt}>
            {deadline && <Countdown deadline={deadline} />}
            {view.phase === 'playing' ? (
              <Plays session={session} cards={chosen} onSelect={setRaised} />
            ) : (
              <Bids session={session} />
            )}
          </div>
        )}
      </div>
      <div class="hand" role="group" aria-label={t('手牌', 'Hand')}>
        {cards.map((card) => (
          <button
            key={card}
            class="piece"
            disabled={!playing}
            aria-pressed={chosen.includes(card!)}
            {...(playing && handlers(card!))}
          >
            <Card
              card={card}
              wild={card !== undefined && view.wilds.includes(doudizhu.rankOf(card))}
            />
          </button>
        ))}
      </div>
    </div>
  );
}
