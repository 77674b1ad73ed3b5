/** A room on this device: a table, and the clock that paces its bots. It has no DOM in it. */
import { insecureSeed } from 'paili';
import type { BotLevel } from 'paili';
import { handBefore, sinceDeal } from '../../../client/hands';
import type { Hand } from '../../../client/hands';
import { gameNamed } from '../games';
import type { Bot, Table } from '../games';
import { gameOf, isMahjong } from '../table/session';
import type { Action, TableEvent, View } from '../table/session';
import { rulesFor } from './setup';
import type { Setup } from './setup';

export interface Pacing {
  level: BotLevel;
  /** Milliseconds that a bot waits before its move. */
  pause: number;
  /** Fixes the deals and the bots' choices. */
  seed?: number;
}

export const PLAYER_SEAT = 0;
/** A search yields this often, in milliseconds, so that the page keeps drawing. */
const SLICE = 8;

export class LocalGame {
  readonly table: Table;
  view: View;
  events: TableEvent[] = [];
  lastHand: Hand | null = null;
  auto = false;
  private readonly bot: Bot;
  private timer?: ReturnType<typeof setTimeout>;

  constructor(
    setup: Setup,
    private readonly pacing: Pacing,
    private readonly onChange: () => void,
    restored?: Table,
  ) {
    const { level, seed } = pacing;
    const rules = rulesFor(setup);
    this.table =
      restored ??
      rules.table({
        hands: setup.hands,
        seed: seed === undefined ? seed : insecureSeed(seed),
      });
    this.bot = rules.bot({ level, seed: seed ?? Math.floor(Math.random() * 2 ** 31) });
    this.view = this.table.view(PLAYER_SEAT);
    this.follow(this.table.events(PLAYER_SEAT));
    this.schedule();
  }

  act(action: Action, seat = PLAYER_SEAT) {
    const answer = this.table.act(seat, action);
    if (answer.ok) this.update();
    return answer;
  }

  setAuto(on: boolean): void {
    this.auto = on;
    this.update();
  }

  stop(): void {
    clearTimeout(this.timer);
  }

  /** Takes in the events that have led to the view. */
  private follow(fresh: TableEvent[]): void {
    const known = [...this.events, ...fresh];
    this.lastHand = handBefore(gameNamed(gameOf(this.view)), this.view, known) ?? this.lastHand;
    this.events = sinceDeal(known);
  }

  private update(): void {
    const fresh = this.table.events(PLAYER_SEAT, this.view.seq);
    this.view = this.table.view(PLAYER_SEAT);
    this.follow(fresh);
    this.schedule();
    this.onChange();
  }

  /** Auto-play stops at each bill, so that the player can read it. */
  private playsItself(seat: number): boolean {
    const { phase, actions } = this.view;
    const onlyPass = isMahjong(this.view) && actions.length === 1 && actions[0].type === 'pass';
    return seat !== PLAYER_SEAT || onlyPass || (this.auto && phase !== 'settled');
  }

  private schedule(): void {
    this.stop();
    const seat = this.table.waitingOn().find((each) => this.playsItself(each));
    if (seat === undefined) return;
    const thought = this.bot.think(this.table.view(seat));
    const oneAtATime = ['playing', 'bidding', 'claiming'].includes(this.view.phase);
    const due = performance.now() + (oneAtATime ? this.pacing.pause : 0);
    const think = () => {
      const until = performance.now() + SLICE;
      let done = false;
      while (!done && performance.now() < until) done = thought.step();
      const move = () => this.act(thought.best(), seat);
      this.timer = done ? setTimeout(move, due - performance.now()) : setTimeout(think);
    };
    this.timer = setTimeout(think);
  }
}
