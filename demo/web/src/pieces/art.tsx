import { CardArt } from './card-art';
import { TileArt } from './tile-art';
import './pieces.css';

/** The drawings that every tile and card on the page refers to. Render it once. */
export function Art() {
  return (
    <svg class="art" aria-hidden="true">
      <TileArt />
      <CardArt />
    </svg>
  );
}
