/** What explains a mahjong bill: each win, and what lies behind the ledger's other lines. */
import type { MahjongView } from 'paili';
import { useMemo } from 'preact/hooks';
import { paidWins } from '../../../../client/bill';
import { say, t } from '../../language';
import type { Phrase } from '../../language';
import { Fans } from '../../pieces/readings';
import { Tiles, Traded } from '../../pieces/tile';
import type { Session } from '../session';
import { Melds } from './melds';
import { kindsOf } from './pricing';
import { turnedTile } from './tally';
import { Win } from './win';
import { stakeName } from './words';

type Props = { session: Session<MahjongView> };

const STANDINGS: Record<string, Phrase> = {
  ready: ['听牌', 'ready'],
  notReady: ['未听牌', 'not ready'],
  pig: ['花猪', 'holds its void suit'],
};

function Wins({ session: { view, players, events } }: Props) {
  const wins = useMemo(() => paidWins(view, events), [view.seq]);
  if (!wins.length) return <p class="verdict">{t('流局', 'No one won this hand.')}</p>;
  return (
    <>
      {wins.map((win) => (
        <Win view={view} players={players} win={win} />
      ))}
    </>
  );
}

/** What a seat has on show, and what it was paid for beside a win. */
function SeatLine({ session: { view, players }, seat }: Props & { seat: number }) {
  const { hand, melds, flowers, river, stake, opening, wins } = view.seats[seat];
  const { base, tally } = view.options;
  const standing = view.result?.standings.find((each) => each.seat === seat);
  const kongs = melds.filter(({ type }) => type === 'gang' || type === 'mixed');
  const shown = view.result && !wins.length && hand;
  const rivers = tally?.rivers && view.ledger.some(({ reason }) => reason === 'tally');
  if (!(shown || kongs.length || stake || opening || standing || rivers)) return null;
  return (
    <div class="win seat-line">
      <div class="row">
        <bdi>{players[seat].name}</bdi>
        {view.dealer === seat && <b class="badge gold">{t('庄', 'Dealer')}</b>}
        {!!stake && <b class="badge">{stakeName(stake)}</b>}
        {standing && (
          <span class="chip">
            {say(STANDINGS[standing.state])} {standing.value > 0 && `(${standing.value * base})`}
          </span>
        )}
        {opening && <Fans fans={opening.fans} />}
        {opening && <Tiles tiles={opening.tiles} />}
        <Melds melds={shown ? melds : kongs} flowers={shown ? flowers : []} />
        {shown && <Tiles tiles={shown} wilds={view.wilds} />}
      </div>
      {rivers && (
        <div class="row">
          <small class="muted">{t('打出', 'Discards')}</small> <Tiles tiles={river} />
        </div>
      )}
    </div>
  );
}

function TallyRules({ session: { view, events } }: Props) {
  const { tally, base } = view.options;
  if (!tally || !view.ledger.some(({ reason }) => reason === 'tally')) return null;
  const { value, turned = [], first } = tally;
  const tile = turnedTile(view, events);
  const steps = turned.map((step) => (step > 0 ? `+${step}` : step)).join('/');
  return (
    <div class="row sum muted">
      {t(`捉鸡每只 ${value * base} 分`, `The tally pays ${value * base} for each`)}
      <Tiles tiles={[...kindsOf(tally.tiles), ...(tally.wilds ? view.wilds : [])]} />
      {tile !== undefined && (
        <>
          {t(`翻牌 ${steps}`, `and each kind ${steps} from`)} <Tiles tiles={[tile]} />
        </>
      )}
      {!!first && t(`冲锋鸡 ${first * base} 分`, `A first discard pays ${first * base}`)}
    </div>
  );
}

export function MahjongOutcome({ session }: Props) {
  const { view } = session;
  return (
    <Traded.Provider value={view.traded}>
      {view.result && <Wins session={session} />}
      {view.seats.map((_, seat) => (
        <SeatLine session={session} seat={seat} />
      ))}
      <TallyRules session={session} />
    </Traded.Provider>
  );
}
