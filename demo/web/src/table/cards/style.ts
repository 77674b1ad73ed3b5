/** All that one card game adds to the shared table. The moves come from the view alone. */
import type { Payment } from 'paili';
import type { ComponentChildren } from 'preact';
import type { CardGameName } from '../../games';
import { cardGameOf } from '../session';
import type { CardView, Player } from '../session';
import { DOUDIZHU } from './doudizhu';
import { GUANDAN } from './guandan';
import { PAODEKUAI } from './paodekuai';

export interface CardStyle<View extends CardView = CardView> {
  /** The ranks or cards to draw as wild. */
  wilds(view: View): number[];
  /** What lies at the head of the table. */
  head(view: View): ComponentChildren;
  /** What goes beside a seat's name, at the table and on the bill. */
  badges(view: View, seat: number): ComponentChildren;
  /** What a seat said or showed before the play began. */
  beforePlay?(view: View, seat: number): ComponentChildren;
  /** Something that every seat should know just now. */
  news(view: View): string;
  /** For a settled hand: who won, and each thing that went into the payments. */
  outcome(view: View, players: Player[]): { verdict: string; causes: (string | false)[] };
  /** The steps to one line of the ledger, where the causes leave any to take. */
  working?(view: View, payment: Payment, players: Player[]): (string | false)[];
}

const STYLES: Record<CardGameName, CardStyle> = {
  doudizhu: DOUDIZHU,
  paodekuai: PAODEKUAI,
  guandan: GUANDAN,
};

export const styleOf = (view: CardView): CardStyle => STYLES[cardGameOf(view)];
