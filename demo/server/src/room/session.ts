/**
 * A live room. Whatever happens to it, be it a message or a timer, is one step in a queue: change,
 * store, and only then tell the clients. So no one ever sees what a restart could take back.
 */
import { setTimeout as sleep } from 'node:timers/promises';
import type { Action, Outcome, Request, RoomInfo } from '../../../client/protocol';
import { refuse } from '../../../client/refusals';
import type { Config } from '../config';
import type { Table } from '../games';
import { Queue } from '../queue';
import { publish, resumePoint } from './audience';
import type { Member, Socket } from './audience';
import { think } from './auto-play';
import { obey, OK, reseat } from './commands';
import type { DurableRoom } from './durable-room';
import { lobbyAlarms } from './lobby';
import { humanSeats, seatOf, setLeft, sit } from './seating';
import { Turns } from './turns';
import type { Alarm, Ask } from './turns';

export interface Visitor {
  guest: string;
  /** Left out, the visitor only retakes a seat. */
  name?: string;
  watching?: boolean;
}

/** What a session needs of the Colyseus room around it. */
export interface Shell {
  offerToQuickMatch(open: boolean): Promise<void>;
  /** Whether quick match has another open room for the same rules. */
  hasTwin(): Promise<boolean>;
  /** Drops every socket. Clients come back, and the room is revived from the store. */
  shutDown(): void;
}

export class Session {
  private members = new Map<Socket, Member>();
  private turns: Turns;
  private queue = new Queue();
  private voteEnds: number | null = null;
  private timer?: NodeJS.Timeout;
  stopped = false;

  constructor(
    private config: Config,
    private room: DurableRoom,
    private shell: Shell,
  ) {
    this.turns = new Turns(config, room.document.seats.length);
  }

  admit({ guest, name, watching }: Visitor): Promise<Outcome> {
    return this.step(async () => {
      const { document, stage } = this.room;
      if (watching) return this.hasSpaceToWatch(guest) ? OK : refuse('ROOM_FULL');
      if (seatOf(document, guest) !== null) return OK;
      if (name === undefined) return refuse('NOT_SEATED');
      if (stage !== 'lobby') return refuse('ALREADY_STARTED');
      const seating = sit(document, guest, name);
      if (seating.ok) this.turns.attendance[document.seats.indexOf(null)].awaySince = Date.now();
      return reseat(this.room, seating);
    });
  }

  async connect(socket: Socket, { guest, watching }: Visitor): Promise<void> {
    const outcome = await this.step(async () => {
      const { document } = this.room;
      const seat = watching ? null : seatOf(document, guest);
      if (watching && !this.hasSpaceToWatch(guest)) return refuse('ROOM_FULL');
      if (!watching && seat === null) return refuse('NOT_SEATED');
      this.expel('REPLACED', (other) => other.guest === guest && other.seat === seat);
      this.members.set(socket, { socket, guest, seat, told: null });
      if (seat === null) return OK;
      this.turns.attendance[seat] = { awaySince: null, auto: false };
      if (document.seats[seat]?.left && this.room.stage === 'playing') {
        await this.room.update(setLeft(document, seat, false));
      }
      return OK;
    });
    if (!outcome.ok && !this.stopped) socket.expel(outcome);
  }

  async disconnect(socket: Socket): Promise<void> {
    await this.step(() => {
      this.drop(socket);
      return OK;
    });
  }

  async handle(socket: Socket, request: Request): Promise<Outcome> {
    if (request.type === 'ping') return OK;
    const held = request.type === 'act' ? await this.holdPass(socket, request.action) : undefined;
    return this.step(async () => {
      if (held) held.answering = false;
      const member = this.members.get(socket);
      if (!member) return refuse('NOT_SEATED');
      if (request.type === 'sync') {
        const seq = resumePoint(this.room.table, member.seat, request.seq);
        member.told = { seq, room: '', stats: null, wantsPast: request.past ?? false };
        return OK;
      }
      if (request.type === 'leave') this.drop(socket);
      if (member.seat !== null) return obey(this.room, this.turns, member.seat, request);
      return request.type === 'leave' ? OK : refuse('NOT_SEATED');
    });
  }

  stop(): void {
    this.stopped = true;
    clearTimeout(this.timer);
  }

  private step(change: () => Outcome | Promise<Outcome>): Promise<Outcome> {
    return this.queue.run(async () => {
      if (this.stopped) return refuse('UNAVAILABLE');
      try {
        const outcome = await change();
        await this.followUp();
        return outcome;
      } catch (error) {
        this.fail(error);
        return refuse('UNAVAILABLE');
      }
    });
  }

  private fail(error: unknown): void {
    console.error(`Room ${this.room.document.id} stops here.`, error);
    this.stop();
    this.shell.shutDown();
  }

  private async followUp(): Promise<void> {
    if (this.room.stage === 'lobby') await this.tendLobby();
    if (this.stopped) return;
    const { table, document, stats } = this.room;
    if (table) this.turns.follow(table);
    this.voteEnds = document.vote && (this.voteEnds ?? Date.now() + this.config.PAILI_VOTE_MS);
    publish(this.members.values(), {
      room: this.info(),
      table,
      stats,
      timeLeft: (seat) => this.turns.timeLeft(seat),
      voteTimeLeft: this.voteEnds && Math.max(0, this.voteEnds - Date.now()),
    });
    this.setTimer();
    if (!table) await this.mergeWithTwin();
  }

  private async tendLobby(): Promise<void> {
    const { seats, host, matched } = this.room.document;
    const empty = host === null;
    await this.shell.offerToQuickMatch(matched && !empty && seats.includes(null));
    if (empty) {
      await this.room.discard();
      this.stop();
      // After the reply to whoever closed it.
      setImmediate(() => this.expel('ROOM_CLOSED', () => true));
    } else if (
      seats.every((sitter, seat) => sitter?.ready && (sitter.bot || this.turns.isOnline(seat)))
    ) {
      await this.room.start();
    }
  }

  /**
   * Two waiting rooms of one queue might never fill. This one drops its sockets, and its players are
   * queued again as they come back. It waits until they are all here and know their room.
   */
  private async mergeWithTwin(): Promise<void> {
    const { document } = this.room;
    const present = [...this.members.values()].filter(({ seat, told }) => seat !== null && told);
    if (!document.matched || !document.seats.includes(null)) return;
    if (present.length < humanSeats(document).length || !(await this.shell.hasTwin())) return;
    this.stop();
    await this.shell.offerToQuickMatch(false);
    // After the reply to whoever caused this step.
    setImmediate(() => this.shell.shutDown());
  }

  private info(): RoomInfo {
    const { id, code, game, preset, options, hands, matched, host, vote } = this.room.document;
    const seats = this.room.document.seats.map((sitter, seat) => {
      if (!sitter) return null;
      const { name, bot, ready } = sitter;
      const online = bot !== null || this.turns.isOnline(seat);
      return { name, bot, ready, online, auto: this.turns.attendance[seat].auto };
    });
    const { stage } = this.room;
    const spectators = this.spectators().length;
    return {
      id,
      code,
      game,
      preset,
      options,
      hands,
      matched,
      stage,
      host,
      seats,
      spectators,
      vote,
    };
  }

  private spectators(): Member[] {
    return [...this.members.values()].filter(({ seat }) => seat === null);
  }

  private hasSpaceToWatch(guest: string): boolean {
    const others = this.spectators().filter((member) => member.guest !== guest);
    return others.length < this.config.PAILI_MAX_SPECTATORS;
  }

  private drop(socket: Socket): void {
    const seat = this.members.get(socket)?.seat ?? null;
    this.members.delete(socket);
    if (seat !== null) this.turns.attendance[seat].awaySince = Date.now();
  }

  private expel(code: 'REPLACED' | 'ROOM_CLOSED', chosen: (member: Member) => boolean): void {
    for (const { socket } of [...this.members.values()].filter(chosen)) {
      this.drop(socket);
      socket.expel(refuse(code));
    }
  }

  /** A pass waits out the pause, since a window that closed early would show that it was a choice. */
  private async holdPass(socket: Socket, action: unknown): Promise<Ask | undefined> {
    const ask = this.turns.askOf(this.members.get(socket)?.seat ?? null);
    if (!ask?.secret || (action as Action | null)?.type !== 'pass') return undefined;
    const wait = () => this.turns.earliest(ask) - Date.now();
    if (wait() <= 0) return undefined;
    ask.answering = true;
    // A timer can fire a millisecond before the clock gets there.
    for (let left = wait(); left > 0; left = wait()) await sleep(left);
    return ask;
  }

  /** With no one connected the room waits, however long. */
  private setTimer(): void {
    clearTimeout(this.timer);
    const at = Math.min(...this.alarms().map((alarm) => alarm.at));
    if (this.stopped || this.members.size === 0 || at === Infinity) return;
    const ringDue = async () => {
      for (const alarm of this.alarms()) {
        if (alarm.at <= Date.now() && this.room.stage !== 'over') await alarm.ring();
      }
      return OK;
    };
    this.timer = setTimeout(
      () => this.step(ringDue),
      Math.min(Math.max(0, at - Date.now()), 2 ** 31 - 1),
    );
  }

  private alarms(): Alarm[] {
    const { room, turns } = this;
    const { table, document } = room;
    if (!table) return lobbyAlarms(room, turns);
    if (table.finished) return [];
    const inPerson = humanSeats(document).filter((seat) => !turns.attendance[seat].auto);
    const answers = turns.asks
      .filter((ask) => !ask.answering)
      .map((ask) => ({
        at: turns.dueAt(ask, Boolean(document.seats[ask.seat]?.bot)),
        ring: () => this.answerFor(table, ask),
      }));
    return [
      // Silence counts as agreement, or one absent player could hold a room for ever.
      { at: this.voteEnds ?? Infinity, ring: () => room.abort() },
      ...inPerson.map((seat) => ({
        at: turns.graceEnds(seat),
        ring: () => (turns.attendance[seat].auto = true),
      })),
      ...answers,
    ];
  }

  private async answerFor(table: Table, { seat, prompt, phase, secret, idle }: Ask): Promise<void> {
    const attendance = this.turns.attendance[seat];
    const level = this.room.document.seats[seat]?.bot ?? (attendance.auto ? 'normal' : null);
    const view = table.view(seat);
    const action =
      level && !idle ? await think(this.room.rules, level, view) : table.defaultAction(seat);
    const outcome = await this.room.act(seat, action, prompt);
    if (!outcome.ok)
      throw new Error(`The table refused auto-play for seat ${seat}: ${outcome.code}`);
    if (!level && !secret && phase !== 'settled') attendance.auto = true;
  }
}
