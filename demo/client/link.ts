/** One socket to a room: it pairs requests with replies, and notices when the line goes dead. */
import type { Messages, Outcome, Refusal, Request, Update } from './protocol';
import { refuse } from './refusals';
import { orNull } from './transport';
import type { ColyseusRoom } from './transport';

const PING_MS = 10000;
const CLOSED_AS_TOO_LARGE = 1009;

export interface LinkListener {
  onUpdate(update: Update): void;
  /** `reason` is null where the socket merely dropped. Not called after `close`. */
  onLost(reason: Refusal | null): void;
}

export class Link {
  private open = true;
  private nextId = 1;
  private waiting: Record<string, (outcome: Outcome) => void> = {};
  private pings = setInterval(() => this.request({ type: 'ping' }), PING_MS);

  constructor(
    private room: ColyseusRoom,
    private listener: LinkListener,
  ) {
    room.onMessage('*', (type, payload) => this.receive(type, payload));
    room.onLeave((code) => this.lose(code === CLOSED_AS_TOO_LARGE ? refuse('TOO_LARGE') : null));
  }

  async request(request: Request): Promise<Outcome> {
    if (!this.open) return refuse('OFFLINE');
    const id = this.nextId++;
    const outcome = await orNull(
      new Promise<Outcome>((resolve) => {
        this.waiting[id] = resolve;
        this.room.send('request', JSON.stringify({ ...request, id }));
      }),
    );
    delete this.waiting[id];
    if (!outcome) this.lose(null);
    return outcome || refuse('OFFLINE');
  }

  close(reason: Refusal | null = null): void {
    if (!this.open) return;
    this.open = false;
    clearInterval(this.pings);
    this.room.leave(false);
    Object.keys(this.waiting).forEach((id) => this.waiting[id](reason || refuse('OFFLINE')));
  }

  private receive(type: string | number, payload: string): void {
    if (!this.open) return;
    if (type === 'update') this.listener.onUpdate(JSON.parse(payload));
    if (type === 'closed') this.lose(JSON.parse(payload));
    if (type === 'reply') {
      const { id, ...outcome }: Messages['reply'] = JSON.parse(payload);
      if (this.waiting[id]) this.waiting[id](outcome);
    }
  }

  private lose(reason: Refusal | null): void {
    if (!this.open) return;
    this.close(reason);
    this.listener.onLost(reason);
  }
}
