import type { MahjongView } from 'paili';
import { mahjong } from '../../engine';
import { say, t } from '../../language';
import type { Phrase } from '../../language';
import { Tile, Tiles, Traded } from '../../pieces/tile';
import { Call, Plate } from '../plate';
import { placeOf } from '../session';
import type { Session } from '../session';
import { Hand } from './hand';
import { Melds } from './melds';
import { MOVE_NAMES, WIN_NAMES, stakeName, voidName } from './words';
import './board.css';

type SeatProps = { session: Session<MahjongView>; seat: number };

const WINDS: Phrase[] = [
  ['东', 'E'],
  ['南', 'S'],
  ['西', 'W'],
  ['北', 'N'],
];
const EAST = 27;
const SHOWN_WINS = 4;

function Rack({ session: { view }, seat }: SeatProps) {
  const { hand, count, melds, flowers } = view.seats[seat];
  return (
    <div class="rack" style={{ '--pieces': count + flowers.length + 4 * melds.length }}>
      <Melds melds={melds} flowers={flowers} />
      {hand ? (
        <Tiles tiles={hand} wilds={view.wilds} />
      ) : (
        <span class="tiles">
          {Array.from({ length: count }, () => (
            <Tile />
          ))}
        </span>
      )}
    </div>
  );
}

function River({ session: { view }, seat }: SeatProps) {
  const { river, faceDown } = view.seats[seat];
  const latest = view.lastDiscard?.seat === seat ? river.length - 1 : -1;
  return (
    <div class="river">
      {river.map((tile, index) => (
        <Tile
          tile={tile}
          wild={view.wilds.includes(tile)}
          class={index === latest ? 'latest' : ''}
        />
      ))}
      {faceDown !== undefined && <Tile />}
    </div>
  );
}

/** One seat's part of the table, drawn as if at the bottom and then turned into place. */
function Side(props: SeatProps) {
  const { session, seat } = props;
  const { view } = session;
  const players = view.seats.length;
  return (
    <div class={`side ${placeOf(session, seat)}`}>
      <div class={`wind ${view.turn === seat ? 'lit' : ''}`}>
        <span>{say(WINDS[(seat - view.dealer + players) % players])}</span>
      </div>
      <River {...props} />
      {seat !== session.eyes && <Rack {...props} />}
    </div>
  );
}

function SeatPlate({ session, seat }: SeatProps) {
  const { view } = session;
  const { voidSuit, locked, wins, melds, stake, opening, shown, freezes } = view.seats[seat];
  const place = placeOf(session, seat);
  const lastMeld = melds.at(-1);
  const lastWin = wins.at(-1);
  const kongs = melds.filter(({ type }) => type === 'gang').length;
  return (
    <>
      <Plate session={session} seat={seat}>
        {view.dealer === seat && <b class="badge gold">{t('庄', 'Dealer')}</b>}
        {view.dealer === seat && !!view.streak && (
          <b class="badge gold">{t(`连${view.streak}`, `+${view.streak}`)}</b>
        )}
        {!!stake && <b class="badge">{stakeName(stake)}</b>}
        {opening?.fans.map(({ name, nameEn }) => (
          <b class="badge red">{t(name, nameEn)}</b>
        ))}
        {freezes && <b class="badge red">{t('飘', 'Float')}</b>}
        {voidSuit && <b class="badge">{voidName(voidSuit)}</b>}
        {locked && !lastWin && (
          <b class="badge red">{shown ? t('亮倒', 'Shown') : t('听', 'Locked')}</b>
        )}
        {lastWin && (
          <b class="badge red">
            {t('胡', 'Won')}
            {wins.length > 1 && ` ×${wins.length}`}
          </b>
        )}
        {lastWin && <Tiles tiles={wins.slice(-SHOWN_WINS).map(({ tile }) => tile)} />}
      </Plate>
      <Call
        class={place}
        count={melds.length - kongs}
        text={lastMeld ? say(MOVE_NAMES[lastMeld.type]) : ''}
      />
      <Call class={place} count={kongs} text={say(MOVE_NAMES.gang)} />
      <Call
        class={`${place} grand`}
        count={wins.length}
        text={lastWin ? say(WIN_NAMES[lastWin.kind]) : ''}
      />
    </>
  );
}

/** The tiles that matter to every seat, and lie in front of none. */
function Exhibits({ session: { view, players } }: { session: Session<MahjongView> }) {
  const { wilds, bonusTiles = [], treasure, kongTiles = [], pendingKong, seats } = view;
  const kongOf = (seat: number) => t(`${players[seat].name} 补杠`, `Kong by ${players[seat].name}`);
  const robbed = seats.flatMap(({ wins }) => wins).find(({ kind }) => kind === 'robbedKong');
  const opened = seats.some(({ river }) => river.length > 1);
  const exhibits: [label: string, tiles: (number | undefined)[]][] = [
    [t('癞子', 'Wild'), wilds],
    [
      t('痞子', 'Bonus'),
      typeof bonusTiles === 'string' ? mahjong.parse(bonusTiles) : [...bonusTiles],
    ],
    [t('宝', 'Treasure'), treasure === undefined ? [] : [treasure ?? undefined]],
    [t('开杠', 'Turned'), kongTiles],
    [pendingKong ? kongOf(pendingKong.seat) : '', pendingKong ? [pendingKong.tile] : []],
    [t('抢杠', 'Robbed'), robbed ? [robbed.tile] : []],
    ...seats.map(({ opening }, seat): [string, number[]] => [
      players[seat].name,
      opening && !opened ? opening.tiles : [],
    ]),
  ];
  return (
    <div class="exhibits">
      {exhibits
        .filter(([, tiles]) => tiles.length)
        .map(([label, tiles]) => (
          <div role="group" aria-label={label}>
            <bdi>{label}</bdi>
            <span class="tiles">
              {tiles.map((tile) => (
                <Tile tile={tile} wild={wilds.includes(tile!)} />
              ))}
            </span>
          </div>
        ))}
    </div>
  );
}

export function MahjongBoard({ session }: { session: Session<MahjongView> }) {
  const { view } = session;
  const round = view.roundWind !== undefined && say(WINDS[view.roundWind - EAST]);
  return (
    <Traded.Provider value={view.traded}>
      <div class="board" data-players={view.seats.length}>
        <div class="surface">
          <div class="compass">
            {round && <small title={t('圈风', 'Round wind')}>{round + t('圈', '')}</small>}
            <b aria-label={t('剩余张数', 'Tiles left')}>{view.wallCount}</b>
          </div>
          {view.seats.map((_, seat) => (
            <Side session={session} seat={seat} />
          ))}
          {view.seats.map((_, seat) => (
            <SeatPlate key={`${view.handNumber} ${seat}`} session={session} seat={seat} />
          ))}
          <Exhibits session={session} />
        </div>
      </div>
      <Hand session={session} />
    </Traded.Provider>
  );
}
