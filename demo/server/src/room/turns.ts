/** The table has no clock. This one knows who is away, and when each seat is played for. */
import type { View } from '../../../client/protocol';
import type { Config } from '../config';
import type { Table } from '../games';

/** The phases in which `askAll` asks seats that have no choice, to hide which of them has one. */
const SECRET_PHASES: View['phase'][] = ['claiming', 'revealing', 'declaring', 'offering'];

/** A seat that owes an action. */
export interface Ask {
  seat: number;
  prompt: number;
  phase: View['phase'];
  since: number;
  /** No one else may learn whether it has a choice. */
  secret: boolean;
  /** Asked only so that no one can tell who has one: all that it may do is pass. */
  idle: boolean;
  /** An answer is on its way, so the clock leaves the seat alone. */
  answering: boolean;
}

export interface Alarm {
  at: number;
  ring(): unknown;
}

export interface Attendance {
  /** Null while connected. */
  awaySince: number | null;
  auto: boolean;
}

export class Turns {
  asks: Ask[] = [];
  readonly attendance: Attendance[];

  constructor(
    private config: Config,
    players: number,
  ) {
    this.attendance = Array.from({ length: players }, () => ({
      awaySince: Date.now(),
      auto: false,
    }));
  }

  /** Starts the clock of each seat that has been newly asked. */
  follow(table: Table): void {
    const since = Date.now();
    this.asks = table.waitingOn().map((seat) => {
      const { prompt, phase, actions } = table.view(seat);
      const known = this.askOf(seat);
      if (known?.prompt === prompt) return known;
      const secret = SECRET_PHASES.includes(phase);
      const idle = secret && actions.every(({ type }) => type === 'pass');
      return { seat, prompt, phase, since, secret, idle, answering: false };
    });
  }

  askOf(seat: number | null): Ask | undefined {
    return this.asks.find((ask) => ask.seat === seat);
  }

  isOnline(seat: number): boolean {
    return this.attendance[seat]?.awaySince === null;
  }

  /** When a seat that dropped stops being waited for. */
  graceEnds(seat: number): number {
    return (this.attendance[seat].awaySince ?? Infinity) + this.config.PAILI_GRACE_MS;
  }

  /** The soonest that the server answers. For a secret ask it is the same for every seat. */
  earliest(ask: Ask): number {
    const { PAILI_PAUSE_MS, PAILI_BOT_MS } = this.config;
    return ask.since + (ask.secret ? PAILI_PAUSE_MS : PAILI_BOT_MS);
  }

  /** When the server answers for the seat. */
  dueAt(ask: Ask, isBot: boolean): number {
    // A player on auto-play still gets to read the bill.
    const reading = ask.phase === 'settled' && this.isOnline(ask.seat);
    const automatic = isBot || ask.idle || (this.attendance[ask.seat].auto && !reading);
    return automatic ? this.earliest(ask) : Math.max(this.earliest(ask), this.deadline(ask));
  }

  /** The countdown that a viewer may see: of another's claim, nothing. */
  timeLeft(seat: number | null): number | null {
    const ask = this.askOf(seat) ?? this.asks.find(({ secret }) => !secret);
    return ask && !ask.idle ? Math.max(0, this.deadline(ask) - Date.now()) : null;
  }

  private deadline(ask: Ask): number {
    const { PAILI_BILL_MS, PAILI_TURN_MS } = this.config;
    return ask.since + (ask.phase === 'settled' ? PAILI_BILL_MS : PAILI_TURN_MS);
  }
}
