/** The parts that every card is drawn from. A suit is 20 units square, centred on the origin. */

const SUITS = [
  'M0-9L2.5-2.5 9 0 2.5 2.5 0 9-2.5 2.5-9 0-2.5-2.500Z',
  'M0-10C3-5 9-2 9 3c0 4-5 6-8 2 0 2 1 4 3 5h-8c2-1 3-3 3-5-3 4-8 2-8-2 0-5 6-8 9-13Z',
  'M0 10C-3 5-9.5 1-9.5-4c0-6 7.5-7 9.5-1.500C2-11 9.5-10 9.5-4 9.5 1 3 5 0 10Z',
  'M-2.5-1.500a4.6 4.6 0 1 1 5 0A4.5 4.5 0 1 1 1 4c0 3 1 5 3 6h-8c2-1 3-3 3-6a4.5 4.5 0 1 1-1.5-5.500Z',
  'M0-10Q3.5-4.5 8 0 3.5 4.5 0 10-3.5 4.5-8 0-3.5-4.5 0-10Z',
];

export function CardArt() {
  return (
    <defs>
      {SUITS.map((outline, suit) => (
        <path id={`suit-${suit}`} d={outline} />
      ))}
      <pattern id="lattice" width="12" height="12" patternUnits="userSpaceOnUse">
        <path d="M0 0h12v12H0z" fill="#a52a2a" />
        <path d="M6 0l6 6-6 6-6-6z" fill="none" stroke="#e8b964" stroke-width="0.8" />
      </pattern>
      <g id="card-back">
        <rect x="0.5" y="0.5" width="99" height="139" rx="8" fill="#fdfaf0" stroke="#a9a28f" />
        <rect x="6" y="6" width="88" height="128" rx="4" fill="url(#lattice)" />
      </g>
      <g id="crown">
        <path d="M-17 8l-4-21 12 9 9-15 9 15 12-9-4 21zM-17 11h34v4h-34z" fill="#dba63a" />
        <circle cy="1" r="3" />
      </g>
      <g id="jester">
        <path d="M-16 12Q-15-6-27-2-20-20-7-4-8-18 0-26 8-18 7-4 20-20 27-2 15-6 16 12Z" />
        <path d="M-18 14h36v6h-36z" fill="#dba63a" />
        <circle cx="-26" cy="2" r="4" fill="#dba63a" />
        <circle cy="-27" r="4" fill="#dba63a" />
        <circle cx="26" cy="2" r="4" fill="#dba63a" />
      </g>
    </defs>
  );
}
