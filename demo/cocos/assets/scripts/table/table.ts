import type { Mahjong } from 'paili';
import type { Surface } from '../ui/surface';
import { billedWins, drawBill } from './bill';
import type { BilledWin } from './bill';
import { drawBoard } from './board';
import { Hand } from './hand';
import type { Sitting } from './sitting';

/** A mahjong game of any preset as one seat sees it: the table, or the bill. */
export class Table {
  private moment = '';
  private hand: Hand;
  private billPage = 0;
  private wins: BilledWin[] | null = null;

  constructor(private mahjong: Mahjong) {
    this.hand = new Hand(mahjong);
  }

  draw(surface: Surface, sitting: Sitting): void {
    const { prompt, hand, phase, handNumber } = sitting.view;
    const moment = `${handNumber} ${prompt} ${hand}`;
    if (moment !== this.moment) {
      this.moment = moment;
      this.hand = new Hand(this.mahjong);
      this.billPage = 0;
      this.wins = null;
    }
    if (phase === 'settled' || phase === 'finished') {
      this.wins = this.wins || billedWins(this.mahjong, sitting);
      drawBill(surface, sitting, this.wins, this.billPage, () => this.billPage++);
    } else {
      this.wins = null;
      drawBoard(surface, sitting);
      this.hand.draw(surface, sitting);
    }
  }
}
