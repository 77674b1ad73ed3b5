/** The 42 tile faces, each drawn once on a 60 by 74 face and reused by `<Tile>`. */
import type { JSX } from 'preact';

const [RED, GREEN, BLUE, INK, IVORY] = ['#c42b25', '#17794a', '#1f4e9c', '#1c2430', '#fdfaf0'];

type Mark = [x: number, y: number, colour: string, tilt?: number];

const row = (y: number, xs: number[], colour: string) => xs.map((x): Mark => [x, y, colour]);
const grid = (ys: number[], xs: number[], colour: string) => ys.flatMap((y) => row(y, xs, colour));

// prettier-ignore
const DOTS: [radius: number, marks: Mark[]][] = [
  [13, [[30, 21, GREEN], [30, 53, BLUE]]],
  [10, [[16, 17, BLUE], [30, 37, RED], [44, 57, GREEN]]],
  [10.5, [[17, 22, BLUE], [43, 22, GREEN], [17, 52, GREEN], [43, 52, BLUE]]],
  [9.3, [[16, 17, BLUE], [44, 17, GREEN], [30, 37, RED], [16, 57, GREEN], [44, 57, BLUE]]],
  [8.8, [...row(15, [19, 41], GREEN), ...grid([41, 60], [19, 41], RED)]],
  [7.4, [[14, 13, GREEN], [30, 19, GREEN], [46, 25, GREEN], ...grid([45, 61], [20, 40], RED)]],
  [7.5, grid([13, 29, 45, 61], [20, 40], BLUE)],
  [7.7, [BLUE, RED, GREEN].flatMap((colour, i) => row(17 + 20 * i, [13.5, 30, 46.5], colour))],
];

// prettier-ignore
const STICKS: [length: number, marks: Mark[]][] = [
  [27, [[30, 21, BLUE], [30, 53, GREEN]]],
  [27, [[30, 21, BLUE], ...row(53, [18, 42], GREEN)]],
  [27, [[18, 21, BLUE], [42, 21, GREEN], [18, 53, GREEN], [42, 53, BLUE]]],
  [27, [[14, 21, GREEN], [46, 21, BLUE], [30, 37, RED], [14, 53, BLUE], [46, 53, GREEN]]],
  [27, [...row(21, [14, 30, 46], GREEN), ...row(53, [14, 30, 46], BLUE)]],
  [18, [[30, 16, RED], ...grid([37, 58], [14, 46], GREEN), ...grid([37, 58], [30], BLUE)]],
  [26, [...row(21, [11, 49], GREEN), [23, 22, GREEN, 30], [37, 22, GREEN, -30],
        ...row(53, [11, 49], BLUE), [23, 52, BLUE, -30], [37, 52, BLUE, 30]]],
  [18, [...grid([16, 37, 58], [14, 46], GREEN), ...grid([16, 37, 58], [30], RED)]],
];

function dot([x, y, colour]: Mark, radius: number) {
  return (
    <g transform={`translate(${x} ${y}) scale(${radius / 10})`} fill={colour}>
      <circle r="10" />
      <circle r="6.6" fill="none" stroke={IVORY} stroke-width="1.5" />
      <circle r="2" fill={IVORY} />
    </g>
  );
}

function stick([x, y, colour, tilt = 0]: Mark, length: number) {
  const end = length / 2 - 1.6;
  return (
    <g transform={`translate(${x} ${y}) rotate(${tilt})`} stroke={colour} stroke-linecap="round">
      <path d={`M0 ${-end}V${end}`} stroke-width="6.4" stroke-linecap="butt" />
      <path d={`M-3 ${-end}h6M-3 0h6M-3 ${end}h6`} stroke-width="3.2" />
      <path d={`M0 ${2.5 - end}V-2.5M0 2.5V${end - 2.5}`} stroke={IVORY} stroke-width="1.2" />
    </g>
  );
}

function glyph(text: string, y: number, size: number, colour: string, x = 30) {
  return (
    <text class="brush" x={x} y={y} font-size={size} fill={colour} text-anchor="middle">
      {text}
    </text>
  );
}

const bigDot = () => (
  <g transform="translate(30 37)" fill="none">
    <circle r="21" stroke={GREEN} stroke-width="5" />
    <circle r="14.5" stroke={BLUE} stroke-width="4.5" stroke-dasharray="4.6 2.99" />
    {dot([0, 0, RED], 9.5)}
  </g>
);

const sparrow = () => (
  <g stroke-linecap="round" stroke-linejoin="round">
    <path d="M35 41Q52 46 53 66Q43 59 35 41" fill={BLUE} />
    <path d="M32 43Q45 53 42 69Q34 60 32 43" fill={RED} />
    <path d="M30 44Q36 57 30 69Q27 58 30 44" fill={GREEN} />
    <path d="M15 17Q17 9 25 11Q31 14 29 22Q43 28 41 45Q25 51 16 39Q11 31 18 23Z" fill={GREEN} />
    <path
      d="M23 28Q35 29 37 42Q25 41 23 28M26 32l7 7"
      fill="none"
      stroke={IVORY}
      stroke-width="1.4"
    />
    <path d="M15 15l-8 4 9 2zM22 11q0-6 6-6-1 3 4 3-3 4-10 3" fill={RED} />
    <circle cx="21" cy="16.5" r="1.8" fill={IVORY} />
    <path d="M21 45l-3 10M25 46l-1 9M9 56h17" fill="none" stroke={RED} stroke-width="2" />
  </g>
);

const whiteDragon = () => (
  <g fill="none" stroke={BLUE}>
    <rect x="12" y="12" width="36" height="50" rx="3" stroke-width="3.5" />
    <path d="M22 18h16l4 4v30l-4 4H22l-4-4V22z" stroke-width="1.6" />
  </g>
);

function flower(name: string, index: number) {
  const colour = ['#dd5c82', RED, '#d98a16', BLUE][index % 4];
  return (
    <g>
      <path d="M35 50Q27 62 12 66M24 61q-11-2-12-12 10 2 12 12" fill={GREEN} stroke={GREEN} />
      {[0, 72, 144, 216, 288].map((turn) => (
        <ellipse
          cy="-7"
          rx="4.5"
          ry="6"
          fill={colour}
          transform={`translate(39 51) rotate(${turn})`}
        />
      ))}
      <circle cx="39" cy="51" r="3" fill="#f3c94f" />
      {glyph(name, 31, 27, index < 4 ? RED : INK, 24)}
    </g>
  );
}

const faces = (): (JSX.Element | JSX.Element[])[] => [
  ...[...'一二三四伍六七八九'].map((rank) => [glyph(rank, 31, 29, INK), glyph('萬', 65, 34, RED)]),
  sparrow(),
  ...STICKS.map(([length, marks]) => marks.map((mark) => stick(mark, length))),
  bigDot(),
  ...DOTS.map(([radius, marks]) => marks.map((mark) => dot(mark, radius))),
  ...[...'東南西北'].map((wind) => glyph(wind, 54, 46, INK)),
  glyph('中', 55, 50, RED),
  glyph('發', 54, 46, GREEN),
  whiteDragon(),
  ...[...'春夏秋冬梅兰竹菊'].map(flower),
];

export function TileArt() {
  return (
    <defs>
      <linearGradient id="ivory" x2="0.4" y2="1">
        <stop stop-color="#fffffb" />
        <stop offset="1" stop-color="#f1ead6" />
      </linearGradient>
      <linearGradient id="amber" x2="0.4" y2="1">
        <stop stop-color="#e9b755" />
        <stop offset="1" stop-color="#cf9130" />
      </linearGradient>
      <g id="tile-front">
        <rect y="10" width="60" height="74" rx="7" fill="#c4862a" />
        <rect y="5" width="60" height="74" rx="7" fill="#d5ccb4" />
        <rect x="0.4" y="0.4" width="59.2" height="74" rx="7" stroke="#b9b098" stroke-width="0.8" />
      </g>
      <g id="tile-back">
        <rect y="10" width="60" height="74" rx="7" fill="#e6dfca" />
        <rect y="4" width="60" height="73" rx="7" fill="#a66d1c" />
        <rect x="0.5" y="0.5" width="59" height="72" rx="7" fill="url(#amber)" stroke="#9c6618" />
      </g>
      {faces().map((face, tile) => (
        <g id={`tile-${tile}`}>{face}</g>
      ))}
    </defs>
  );
}
