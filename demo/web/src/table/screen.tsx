/** The table, filling the screen, for whichever game the session holds. */
import type { ComponentChildren } from 'preact';
import { useEffect, useMemo, useState } from 'preact/hooks';
import { language, t } from '../language';
import { LanguageButton } from '../ui/controls';
import { BillSheet } from './bill-sheet';
import { CardBoard } from './cards/board';
import { MahjongBoard } from './mahjong/board';
import { describeRoom, isMahjong } from './session';
import type { Action, Session } from './session';
import './table.css';

/** Long enough to see the winning move before the bill covers it. */
const BILL_DELAY = 1200;
const TOAST_TIME = 3000;

interface ScreenProps {
  session: Session;
  title: string;
  subtitle?: string;
  /** Something that went wrong outside the game, to show as a refused move is. */
  notice?: string | null;
  onLeave(): void;
  /** Buttons for the top bar. */
  tools?: ComponentChildren;
  /** Buttons for every bill, which save or replay the settled hands. */
  records?: ComponentChildren;
  /** Buttons for the bill, once the room has finished. */
  afterwards?: ComponentChildren;
  /** Keeps the bill shut until it is asked for. */
  holdBill?: boolean;
  /** Something to answer, which stays within reach while the bill is open. */
  banner?: ComponentChildren;
  children?: ComponentChildren;
}

function useBill({ view }: Session, hold = false) {
  const [open, setOpen] = useState(false);
  const due = !hold && (view.result !== null || view.phase === 'finished');
  useEffect(() => {
    if (!due) return setOpen(false);
    const timer = setTimeout(() => setOpen(true), BILL_DELAY);
    return () => clearTimeout(timer);
  }, [due, view.aborted]);
  return [open, setOpen] as const;
}

/** The same session, with each refusal kept for a moment to show. */
function useRefusals({ session, notice }: ScreenProps): [Session, string | undefined] {
  const [refusal, setRefusal] = useState<{ reason: string } | null>(null);
  useEffect(() => {
    const timer = setTimeout(() => setRefusal(null), TOAST_TIME);
    return () => clearTimeout(timer);
  }, [refusal]);
  useEffect(() => setRefusal(notice ? { reason: notice } : null), [notice]);
  async function act(action: Action) {
    const reason = await session.act(action);
    setRefusal(reason ? { reason } : null);
    return reason;
  }
  return [{ ...session, act }, refusal?.reason];
}

export function TableScreen(props: ScreenProps) {
  const [session, refusal] = useRefusals(props);
  const [billOpen, setBillOpen] = useBill(session, props.holdBill);
  const { view } = session;
  const rules = useMemo(() => describeRoom(view), [language]);
  const closeBill = () => setBillOpen(false);
  const nextHand = view.phase === 'settled' && view.asked && (
    <button class="primary" onClick={() => session.act({ type: 'ready' }).then(closeBill)}>
      {t('下一局', 'Next hand')}
    </button>
  );
  const billButtons = (
    <>
      <button onClick={closeBill}>{t('看牌桌', 'See the table')}</button>
      {props.records}
      {view.phase === 'finished' ? props.afterwards : nextHand}
    </>
  );
  return (
    <div class={`screen ${isMahjong(view) ? 'mahjong' : 'card-game'}`}>
      <header>
        <button class="quiet leave" aria-label={t('离开', 'Leave')} onClick={props.onLeave}>
          ‹
        </button>
        <h1>
          {props.title}
          <small>
            {t(
              `第 ${view.handNumber}/${view.hands} 局`,
              `Hand ${view.handNumber} of ${view.hands}`,
            )}
          </small>
          <small>{props.subtitle}</small>
        </h1>
        {props.tools}
        <button onClick={() => setBillOpen(true)}>{t('账单', 'Bill')}</button>
        <LanguageButton />
      </header>
      <p class="room-rules">{rules}</p>
      <div class="felt">
        {isMahjong(view) ? (
          <MahjongBoard session={{ ...session, view }} />
        ) : (
          <CardBoard session={{ ...session, view }} />
        )}
        {!billOpen && nextHand && <div class="between-hands">{nextHand}</div>}
        {session.pending && (
          <p class="pending" role="status">
            {t('发送中…', 'Sending…')}
          </p>
        )}
        {refusal && (
          <p class="toast" role="alert">
            {refusal}
          </p>
        )}
      </div>
      {props.children}
      {billOpen ? (
        <BillSheet
          session={session}
          banner={props.banner}
          buttons={billButtons}
          onClose={closeBill}
        />
      ) : (
        props.banner
      )}
    </div>
  );
}
