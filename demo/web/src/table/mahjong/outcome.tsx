/** What explains a mahjong bill: each win with its fans and birds, and the checks at the wall's end. */
import type { MahjongView } from 'paili';
import { say, t } from '../../language';
import type { Phrase } from '../../language';
import { Fans } from '../../pieces/readings';
import { Tiles } from '../../pieces/tile';
import type { Player } from '../session';
import { Melds } from './melds';
import { WIN_NAMES } from './words';

type Props = { view: MahjongView; players: Player[] };
type Win = NonNullable<MahjongView['result']>['wins'][number];

const STANDINGS: Record<string, Phrase> = {
  ready: ['听牌', 'ready'],
  notReady: ['未听牌', 'not ready'],
  pig: ['花猪', 'holds its void suit'],
};

function WinLine({ view, players, win }: Props & { win: Win }) {
  const { seat, kind, from, tile, hand, fans, birds, hits, share } = win;
  const meldsThen = (view.options.handSize + 1 - hand.length) / 3;
  return (
    <div class="win">
      <div class="row">
        <bdi>{players[seat].name}</bdi>
        <b class="badge red">{say(WIN_NAMES[kind])}</b>
        {from !== null && (
          <span class="muted">{t(`${players[from].name} 点炮`, `off ${players[from].name}`)}</span>
        )}
        <Fans fans={fans} />
        <span class="share">{t(`每份 ${share} 分`, `${share} a share`)}</span>
      </div>
      <div class="row">
        <Melds melds={view.seats[seat].melds.slice(0, meldsThen)} />
        <Tiles tiles={hand.toSpliced(hand.indexOf(tile), 1)} wilds={view.wilds} />
        <Tiles tiles={[tile]} wilds={view.wilds} />
      </div>
      {birds.length > 0 && (
        <div class="row">
          <Tiles tiles={birds} />
          <span class="muted">{t(`中码 ${hits} 个`, `Birds that hit: ${hits}`)}</span>
        </div>
      )}
    </div>
  );
}

export function MahjongOutcome({ view, players }: Props) {
  if (!view.result) return null;
  const { wins, standings } = view.result;
  return (
    <>
      {!wins.length && <p class="verdict">{t('流局', 'The wall ran out with no winner.')}</p>}
      {wins.map((win) => (
        <WinLine view={view} players={players} win={win} />
      ))}
      <div class="row">
        {standings.map(({ seat, state, value }) => (
          <span class="chip">
            <bdi>{players[seat].name}</bdi>: {say(STANDINGS[state])} {value > 0 && `(${value})`}
          </span>
        ))}
      </div>
    </>
  );
}
