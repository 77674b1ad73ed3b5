import type { Payment } from 'paili';
import { useMemo } from 'preact/hooks';
import { language, say, t } from '../language';
import type { Phrase } from '../language';
import { CardOutcome } from './cards/outcome';
import { styleOf } from './cards/style';
import { MahjongOutcome } from './mahjong/outcome';
import { sideWorkings } from './mahjong/side-payments';
import { Amount } from './plate';
import { describeRoom, handTotal, isMahjong, runningTotal } from './session';
import type { Session } from './session';
import { StatsTable } from './stats';
import './bill.css';

const REASONS: Record<Payment['reason'], Phrase> = {
  win: ['胡牌', 'Win'],
  kong: ['杠', 'Kong'],
  transfer: ['呼叫转移', 'Kong transfer'],
  refund: ['退税', 'Kong refund'],
  pig: ['查花猪', 'Void suit held'],
  notReady: ['查叫', 'Not ready'],
  tally: ['捉鸡', 'Tally'],
  declared: ['亮倒赔付', 'Declared at a draw'],
  opening: ['起手胡', 'Opening hand'],
  bomb: ['炸弹', 'Bomb'],
  liability: ['包赔', 'Paid for another'],
};

export function billTitle({ view }: Session): string {
  if (view.aborted) return t('房间已解散', 'Room dissolved');
  if (!view.result) return t('本局流水', 'This hand so far');
  if (view.phase === 'finished') return t('总结算', 'Final bill');
  return t(`第 ${view.handNumber} 局结算`, `Bill for hand ${view.handNumber}`);
}

/** The hand's gains are the large figures, until the room is over and its totals are. */
function Totals({ session: { view, players } }: { session: Session }) {
  const over = view.phase === 'finished';
  return (
    <ul class="totals">
      {players.map(({ name }, seat) => {
        const delta = (
          <span class="delta">
            <Amount of={handTotal(view, seat)} />
          </span>
        );
        const total = (
          <span class="total">
            <Amount of={runningTotal(view, seat)} />
          </span>
        );
        return (
          <li class={seat === view.seat ? 'mine' : ''}>
            <bdi>{name}</bdi>
            <strong>{over ? total : delta}</strong>
            <small class="muted">
              {over ? t('末局', 'Last') : t('总分', 'Total')} {over ? delta : total}
            </small>
          </li>
        );
      })}
    </ul>
  );
}

/** The sum behind each line of the ledger, or nothing where the bill has given it already. */
function workingsOf(session: Session): string[] {
  const { view, players } = session;
  if (isMahjong(view)) return sideWorkings({ ...session, view });
  return view.ledger.map((line) => {
    const steps = (view.result && styleOf(view).working?.(view, line, players)) || [];
    return steps.filter(Boolean).join(t('，', ', '));
  });
}

function Ledger({ session }: { session: Session }) {
  const { view, players } = session;
  const workings = useMemo(
    () => workingsOf(session),
    [view.ledger.length, view.result === null, language],
  );
  if (!view.ledger.length) return null;
  const reasonOf = (reason: Payment['reason']) =>
    reason === 'win' && !isMahjong(view) ? t('获胜', 'Win') : say(REASONS[reason]);
  return (
    <table class="ledger">
      <thead>
        <tr>
          <th>{t('项目', 'For')}</th>
          <th>{t('付', 'From')}</th>
          <th>{t('收', 'To')}</th>
          <th class="number">{t('分数', 'Amount')}</th>
        </tr>
      </thead>
      {view.ledger.map(({ from, to, reason, amount }, index) => (
        <tbody>
          <tr>
            <td>{reasonOf(reason)}</td>
            <td>{players[from].name}</td>
            <td>{players[to].name}</td>
            <td class="number">{amount}</td>
          </tr>
          {workings[index] && (
            <tr>
              <td class="working muted" colSpan={4}>
                {workings[index]}
              </td>
            </tr>
          )}
        </tbody>
      ))}
    </table>
  );
}

export function Bill({ session }: { session: Session }) {
  const { view, players, stats } = session;
  const over = view.phase === 'finished';
  return (
    <div class="bill">
      <Totals session={session} />
      <p class="rules muted">{describeRoom(view)}</p>
      {over && stats && <StatsTable stats={stats} players={players} />}
      {over && view.result && <h3>{t(`第 ${view.handNumber} 局`, `Hand ${view.handNumber}`)}</h3>}
      {isMahjong(view) ? (
        <MahjongOutcome session={{ ...session, view }} />
      ) : (
        <CardOutcome view={view} players={players} />
      )}
      <Ledger session={session} />
    </div>
  );
}
