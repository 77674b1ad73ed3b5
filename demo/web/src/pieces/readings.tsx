/** What the engine says of tiles, drawn. The analyser and the table share these. */
import type { MahjongArrangement, MahjongDraw, MahjongScore } from 'paili';
import { t } from '../language';
import { Tile } from './tile';

type Wilds = readonly number[];

/** Each tile with the copies left and, in a ready hand, what it wins. */
export function Draws({ draws, wilds }: { draws: MahjongDraw[]; wilds: Wilds }) {
  return (
    <ul class="draws">
      {draws.map(({ tile, left, value }) => (
        <li class={left ? '' : 'dead'}>
          <Tile tile={tile} wild={wilds.includes(tile)} />
          <small>{t(`${left}张`, `×${left}`)}</small>
          {value !== undefined && <small class="gain">{t(`${value}分`, `${value} pt`)}</small>}
        </li>
      ))}
    </ul>
  );
}

/** A winning hand by groups, with what each wild became beneath it. */
export function Arrangement({
  groups,
  wilds,
}: {
  groups: MahjongArrangement['groups'];
  wilds: Wilds;
}) {
  return (
    <div class="arrangement">
      {groups.map(({ tiles, as }) => (
        <span class="tiles">
          {tiles.map((tile, i) => (
            <span>
              <Tile tile={tile} wild={wilds.includes(tile)} />
              {as[i] !== tile && <Tile tile={as[i]} class="stands-for" />}
            </span>
          ))}
        </span>
      ))}
    </div>
  );
}

export function Fans({ fans }: { fans: MahjongScore['fans'] }) {
  return (
    <>
      {fans.map(({ name, nameEn, value }) => (
        <span class="chip">
          {t(name, nameEn)} {value}
        </span>
      ))}
    </>
  );
}
