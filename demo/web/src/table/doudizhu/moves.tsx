/** The buttons of a Dou Dizhu turn. */
import type { DoudizhuAction, DoudizhuPlay, DoudizhuView } from 'paili';
import { useMemo, useState } from 'preact/hooks';
import { doudizhu } from '../../engine';
import { t } from '../../language';
import { playName } from '../../names';
import { PlayCards } from '../../pieces/play';
import { Dialog, Toggle } from '../../ui/controls';
import type { Session } from '../session';

type Props = { session: Session<DoudizhuView> };

function labelOf(action: DoudizhuAction, view: DoudizhuView): string {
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
    default:
      return t(view.actions.some(({ type }) => type === 'rob') ? '不抢' : '不叫', 'Pass');
  }
}

export function Bids({ session: { view, act } }: Props) {
  const [show, setShow] = useState(false);
  const offered = view.actions.filter((action) => action.type !== 'double' || !action.show);
  return (
    <>
      {view.phase === 'doubling' && (
        <Toggle label={t('明牌', 'Show my hand')} on={show} onChange={setShow} />
      )}
      {offered.map((action, index) => (
        <button
          class={index ? 'primary' : 'secondary'}
          onClick={() => act(action.type === 'double' ? { ...action, show } : action)}
        >
          {labelOf(action, view)}
        </button>
      ))}
    </>
  );
}

function ReadingChoice({
  session,
  readings,
  onClose,
}: Props & { readings: DoudizhuPlay[]; onClose(): void }) {
  return (
    <Dialog
      title={t('按哪种牌型出？', 'Play them as what?')}
      onClose={onClose}
      buttons={<button onClick={onClose}>{t('取消', 'Cancel')}</button>}
    >
      <div class="readings">
        {readings.map((as) => (
          <button onClick={() => session.act({ type: 'play', cards: as.cards, as }).then(onClose)}>
            <PlayCards play={as} wilds={session.view.wilds} />
            {playName(as)}
          </button>
        ))}
      </div>
    </Dialog>
  );
}

export function Plays({
  session,
  cards,
  onSelect,
}: Props & { cards: number[]; onSelect(cards: number[]): void }) {
  const { view, act } = session;
  const rules = doudizhu.rulesOf(view);
  const hints = useMemo(() => rules.hints(view.hand, view.last), [view]);
  const [hinted, setHinted] = useState(0);
  const [readings, setReadings] = useState<DoudizhuPlay[]>([]);

  function hint() {
    onSelect(hints[hinted % hints.length].cards);
    setHinted(hinted + 1);
  }

  function play() {
    const legal = rules
      .readings(cards)
      .filter((as) => doudizhu.checkAction(view, { type: 'play', cards, as }).ok);
    if (legal.length > 1) setReadings(legal);
    else void act({ type: 'play', cards });
  }

  return (
    <>
      {view.last && (
        <button class="secondary" onClick={() => (onSelect([]), act({ type: 'pass' }))}>
          {hints.length ? t('不出', 'Pass') : t('要不起', 'Cannot beat it')}
        </button>
      )}
      {hints.length > 0 && (
        <>
          <button class="secondary" onClick={hint}>
            {t('提示', 'Hint')}
          </button>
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
