/** One win on the bill: its tiles, its fans and birds, and the sum behind each payment. */
import type { MahjongSettledWin, MahjongView } from 'paili';
import { useMemo } from 'preact/hooks';
import { birdHits, fanWords, fullOptions } from '../../../../client/bill';
import type { PaidWin } from '../../../../client/bill';
import { mahjong } from '../../engine';
import { language, say, t } from '../../language';
import { Tile, Tiles } from '../../pieces/tile';
import type { Player } from '../session';
import { Melds } from './melds';
import { winDues } from './pricing';
import { WIN_NAMES } from './words';
import { paymentSteps, shareSteps, valueNotes } from './working';

type Props = { view: MahjongView; players: Player[]; win: PaidWin };

function giverWords(kind: MahjongSettledWin['kind'], name: string): string {
  if (kind === 'robbedKong') return t(`抢 ${name} 的杠`, `from a kong of ${name}`);
  if (kind === 'robbedFlower') return t(`抢 ${name} 的花`, `from the flowers of ${name}`);
  return t(`${name} 点炮`, `off ${name}`);
}

function WinningHand({ view: { wilds }, win: { hand, tile, melds, flowers } }: Props) {
  const held = hand.indexOf(tile);
  return (
    <div class="row winning-hand">
      <Melds melds={melds} flowers={flowers} />
      <Tiles tiles={held < 0 ? hand : hand.toSpliced(held, 1)} wilds={wilds} />
      <Tiles tiles={[tile]} wilds={wilds} />
    </div>
  );
}

function Birds({ view, win }: Props) {
  const hits = useMemo(() => birdHits(mahjong, view, win), [win]);
  const count = hits.filter(Boolean).length;
  return (
    <div class="row birds">
      {win.birds.map((bird, index) => (
        <Tile tile={bird} class={hits[index] ? 'hit' : 'miss'} />
      ))}
      <span class="muted">
        {count || !win.hits
          ? t(`中鸟 ${count} 个`, `Birds that hit: ${count}`)
          : t('全不中算全中', 'None hit, which counts as all')}
      </span>
    </div>
  );
}

function Sums({ view, players, win }: Props) {
  const { base } = view.options;
  const dues = useMemo(() => winDues(view, win), [win]);
  const share = shareSteps(win, view.options).join(t('，', ', '));
  const each = win.share * base;
  if (win.payments.every(({ amount }) => amount === each)) {
    const times = base > 1 ? t(`，底分 ×${base}`, `, base ×${base}`) : '';
    return (
      <p class="sum">
        {share + times} → <b class="share">{t(`每份 ${each} 分`, `${each} a share`)}</b>
      </p>
    );
  }
  return (
    <>
      <p class="sum">{win.share === win.value ? share : `${share} → ${win.share}`}</p>
      {win.payments.map((payment) => (
        <p class="sum">
          <bdi>{players[payment.from].name}</bdi> {t('付', 'pays')} <b>{payment.amount}</b>
          <span class="muted">
            {t('：', ': ')}
            {paymentSteps(view, win, dues, payment).join(t('，', ', '))}
          </span>
        </p>
      ))}
    </>
  );
}

export function Win(props: Props) {
  const { view, players, win } = props;
  const options = useMemo(() => fullOptions(mahjong, view), [win]);
  return (
    <div class="win">
      <div class="row">
        <bdi>{players[win.seat].name}</bdi>
        <b class="badge red">{say(WIN_NAMES[win.kind])}</b>
        {win.from !== null && (
          <span class="muted">{giverWords(win.kind, players[win.from].name)}</span>
        )}
        {win.fans.map((fan) => (
          <span class="chip">{fanWords(fan, options, language)}</span>
        ))}
        <small class="muted">{valueNotes(win, options).join(' · ')}</small>
      </div>
      <WinningHand {...props} />
      {win.birds.length > 0 && <Birds {...props} />}
      <Sums {...props} />
    </div>
  );
}
