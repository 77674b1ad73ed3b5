/** The buttons of a turn in any card game: one for each of the view's actions, and those that play. */
import { useMemo, useState } from 'preact/hooks';
import { cardGameNamed } from '../../games';
import { t } from '../../language';
import { playName } from '../../names';
import { PlayCards } from '../../pieces/play';
import { Dialog, Toggle } from '../../ui/controls';
import { cardGameOf } from '../session';
import type { CardAction, CardView, Play, Session } from '../session';
import { styleOf } from './style';

type Props = { session: Session<CardView> };
type PickingProps = Props & { cards: number[]; onSelect(cards: number[]): void };

const actionsOf = (view: CardView): CardAction[] => view.actions;

/** The cards of which one is to be given up, as in a tribute. */
export function cardsToGive(view: CardView): number[] {
  return actionsOf(view).flatMap((action) => ('card' in action ? [action.card] : []));
}

function labelOf(action: CardAction, { view, players }: Session<CardView>): string {
  switch (action.type) {
    case 'bid':
      return t(`${action.score} 分`, `Bid ${action.score}`);
    case 'call':
      return t('叫地主', 'Call');
    case 'rob':
      return t('抢地主', 'Rob');
    case 'double':
      if (action.factor === 1) return t('不加倍', 'No double');
      return action.factor === 2 ? t('加倍', 'Double') : t('超级加倍', 'Quadruple');
    case 'tribute':
      return t('进贡', 'Pay tribute');
    case 'return':
      return t('还贡', 'Give back');
    case 'choose':
      return t(`收 ${players[action.from].name} 的贡`, `Take from ${players[action.from].name}`);
    default:
      return t(actionsOf(view).some(({ type }) => type === 'rob') ? '不抢' : '不叫', 'Pass');
  }
}

function Answers({ session }: Props) {
  const { view, act } = session;
  const [show, setShow] = useState(false);
  const offered = actionsOf(view).filter((action) => action.type !== 'double' || !action.show);
  return (
    <>
      {offered.length < view.actions.length && (
        <Toggle label={t('明牌', 'Show my hand')} on={show} onChange={setShow} />
      )}
      {offered.map((action, index) => (
        <button
          class={index ? 'primary' : 'secondary'}
          onClick={() => act(action.type === 'double' ? { ...action, show } : action)}
        >
          {labelOf(action, session)}
        </button>
      ))}
    </>
  );
}

/** Raises each of `hints` in turn. */
function HintButton({ hints, onSelect }: { hints: number[][]; onSelect(cards: number[]): void }) {
  const [hinted, setHinted] = useState(0);
  function hint() {
    onSelect(hints[hinted % hints.length]);
    setHinted(hinted + 1);
  }
  return (
    <button class="secondary" onClick={hint}>
      {t('提示', 'Hint')}
    </button>
  );
}

function Gift({ session, cards, onSelect }: PickingProps) {
  const { view, act } = session;
  const gifts = actionsOf(view).filter((action) => 'card' in action);
  return (
    <>
      <HintButton hints={gifts.map(({ card }) => [card])} onSelect={onSelect} />
      <button
        class="primary"
        disabled={cards.length !== 1}
        onClick={() => act({ ...gifts[0], card: cards[0] })}
      >
        {labelOf(gifts[0], session)}
      </button>
    </>
  );
}

const playAs = (as: Play) => ({ type: 'play', cards: as.cards, as }) as CardAction;

function ReadingChoice({
  session,
  readings,
  onClose,
}: Props & { readings: Play[]; onClose(): void }) {
  const { view, act } = session;
  return (
    <Dialog
      title={t('按哪种牌型出？', 'Play them as what?')}
      onClose={onClose}
      buttons={<button onClick={onClose}>{t('取消', 'Cancel')}</button>}
    >
      <div class="readings">
        {readings.map((as) => (
          <button onClick={() => act(playAs(as)).then(onClose)}>
            <PlayCards play={as} wilds={styleOf(view).wilds(view)} />
            {playName(as)}
          </button>
        ))}
      </div>
    </Dialog>
  );
}

function Plays({ session, cards, onSelect }: PickingProps) {
  const { view, act } = session;
  const game = cardGameNamed(cardGameOf(view));
  const rules = game.rulesOf(view);
  const hints = useMemo(() => rules.hints(view.hand, view.last).map((play) => play.cards), [view]);
  const [readings, setReadings] = useState<Play[]>([]);

  function play() {
    const legal = rules
      .readings(cards, { whole: cards.length === view.hand.length })
      .filter((as) => game.checkAction(view, playAs(as)).ok);
    if (legal.length > 1) setReadings(legal);
    else void act({ type: 'play', cards });
  }

  return (
    <>
      {actionsOf(view).some(({ type }) => type === 'pass') && (
        <button class="secondary" onClick={() => (onSelect([]), act({ type: 'pass' }))}>
          {hints.length ? t('不出', 'Pass') : t('要不起', 'Cannot beat it')}
        </button>
      )}
      {hints.length > 0 && (
        <>
          <HintButton hints={hints} onSelect={onSelect} />
          <button class="primary" disabled={!cards.length} onClick={play}>
            {t('出牌', 'Play')}
          </button>
        </>
      )}
      {readings.length > 0 && (
        <ReadingChoice session={session} readings={readings} onClose={() => setReadings([])} />
      )}
    </>
  );
}

/** `cards` are those that are raised. */
export function Moves(props: PickingProps) {
  const { view } = props.session;
  if (view.phase === 'playing') return <Plays {...props} />;
  return cardsToGive(view).length ? <Gift {...props} /> : <Answers session={props.session} />;
}
