import type { DoudizhuPlay } from 'paili';
import { doudizhu } from '../engine';
import { Card } from './card';

/** A play's cards. A wild keeps its colour and shows the rank that it stands for. */
export function PlayCards({ play, wilds }: { play: DoudizhuPlay; wilds: readonly number[] }) {
  return (
    <span class="cards">
      {play.cards.map((card, i) => {
        const rank = doudizhu.rankOf(card);
        return <Card card={card - rank + (play.as?.[i] ?? rank)} wild={wilds.includes(rank)} />;
      })}
    </span>
  );
}
