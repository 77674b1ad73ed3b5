/** Counts up a card room's events for its final screen. */

export interface CardStats {
  /** The hands that the seat, or its side, won. */
  wins: number;
  /** How many it played, rockets included. */
  bombs: number;
  /** Its wins by a sweep: a spring in Dou Dizhu, 关门 in Paodekuai, and 双下 in Guandan. */
  springs: number;
  /** The most that it gained in one hand; 0 if it never gained. */
  bestGain: number;
}

/** How one game names its bombs and reads its results. */
export interface Reckoning<Result> {
  bombs: readonly string[];
  hasWon(result: Result, seat: number): boolean;
  isSpring(result: Result): boolean;
}

interface CardEvent<Result> {
  type: string;
  seat?: number | null;
  play?: { type: string };
  result?: Result | null;
}

export function cardStats<Result extends { deltas: number[] }>(
  game: Reckoning<Result>,
): (events: CardEvent<Result>[], players: number) => CardStats[] {
  function statsOf(events: CardEvent<Result>[], viewer: number): CardStats {
    const stats = { wins: 0, bombs: 0, springs: 0, bestGain: 0 };
    for (const { type, seat, play, result } of events) {
      if (play && seat === viewer && game.bombs.indexOf(play.type) >= 0) stats.bombs++;
      if (type !== 'settled' || !result) continue;
      stats.bestGain = Math.max(stats.bestGain, result.deltas[viewer]);
      if (!game.hasWon(result, viewer)) continue;
      stats.wins++;
      if (game.isSpring(result)) stats.springs++;
    }
    return stats;
  }
  return (events, players) => {
    const seats: CardStats[] = [];
    while (seats.length < players) seats.push(statsOf(events, seats.length));
    return seats;
  };
}
