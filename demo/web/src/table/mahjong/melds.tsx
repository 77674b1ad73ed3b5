import type { MahjongMeld } from 'paili';
import { Tile } from '../../pieces/tile';

/** A concealed kong lies face down, but for one tile where the viewer may know it. */
function facesOf({ kind, tiles }: MahjongMeld): (number | undefined)[] {
  return kind === 'concealed' ? [undefined, tiles[0], undefined, undefined] : tiles;
}

export function Melds({ melds, flowers = [] }: { melds: MahjongMeld[]; flowers?: number[] }) {
  const groups = [...melds.map(facesOf), ...(flowers.length ? [flowers] : [])];
  return (
    <span class="melds">
      {groups.map((tiles) => (
        <span class="tiles">
          {tiles.map((tile) => (
            <Tile tile={tile} />
          ))}
        </span>
      ))}
    </span>
  );
}
