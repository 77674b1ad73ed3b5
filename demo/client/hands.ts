/** The hand in play and the one before it, as the viewer's events tell them. */
import type { Verbs } from './games';
import type { TableEvent, View } from './protocol';

export interface Hand {
  view: View;
  /** From the hand's deal up to `view`. */
  events: TableEvent[];
}

/** Drops what came before the latest deal. */
export function sinceDeal(events: TableEvent[]): TableEvent[] {
  return events.slice(Math.max(0, events.map(({ type }) => type).lastIndexOf('dealt')));
}

/** The last hand that `events` settle before the hand of `view` is dealt. They lead up to `view`. */
export function handBefore(verbs: Verbs, view: View, events: TableEvent[]): Hand | null {
  const end = events.findIndex(
    (event) => event.type === 'dealt' && event.handNumber === view.handNumber,
  );
  const own = sinceDeal(events.slice(0, Math.max(0, end)));
  if (own.length === 0 || own[0].type !== 'dealt') return null;
  // A deal replaces all of a view but its options.
  const start: View = { ...view, seq: own[0].seq - 1 };
  return { view: own.reduce((last, event) => verbs.applyEvent(last, event), start), events: own };
}
