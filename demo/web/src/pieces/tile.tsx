import { createContext } from 'preact';
import { useContext } from 'preact/hooks';
import { t } from '../language';
import { tileName } from '../names';

interface TileProps {
  /** Left out, the tile lies face down. */
  tile?: number;
  wild?: boolean;
  class?: string;
}

const WHITE_DRAGON = 33;

/** A view's `traded`: the kind that has swapped faces with 白 for this hand. */
export const Traded = createContext<number | undefined>(undefined);

function faceOf(tile: number, traded = WHITE_DRAGON): number {
  return tile === traded ? WHITE_DRAGON : tile === WHITE_DRAGON ? traded : tile;
}

export const faceName = (tile: number, traded?: number) => tileName(faceOf(tile, traded));

export function Tile({ tile, wild, class: extra = '' }: TileProps) {
  const traded = useContext(Traded);
  if (tile === undefined) {
    return (
      <svg class={`tile ${extra}`} viewBox="0 0 60 84" aria-hidden="true">
        <use href="#tile-back" />
      </svg>
    );
  }
  const face = faceOf(tile, traded);
  return (
    <svg class={`tile ${extra}`} viewBox="0 0 60 84" role="img" aria-label={tileName(face)}>
      <use href="#tile-front" fill={wild ? '#ffeaa6' : 'url(#ivory)'} />
      <use href={`#tile-${face}`} />
      {wild && <WildCorner />}
    </svg>
  );
}

function WildCorner() {
  return (
    <g class="wild-corner">
      <path d="M35 0h18q7 0 7 7v18z" fill="#e2701a" />
      <text x="52.5" y="11.5" font-size="10" fill="#fff" text-anchor="middle">
        {t('癞', '★')}
      </text>
    </g>
  );
}

export function Tiles({ tiles, wilds = [] }: { tiles: number[]; wilds?: readonly number[] }) {
  return (
    <span class="tiles">
      {tiles.map((tile) => (
        <Tile tile={tile} wild={wilds.includes(tile)} />
      ))}
    </span>
  );
}
