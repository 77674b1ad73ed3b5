import { _decorator, director, sys } from 'cc';
import type { MahjongOptions, MahjongPreset, MahjongView } from 'paili';
import { createClient, explainRefusal } from '../vendor/client/index';
import type {
  ColyseusClient,
  Outcome,
  RoomClient,
  RoomInfo,
  SeatInfo,
} from '../vendor/client/index';
import { choicesOf, CODE_LENGTH, drawChoices, drawKeypad, drawWaitingRoom } from './table/lobby';
import type { Choice } from './table/lobby';
import { Table } from './table/table';
import { drawButtons, drawHeader, drawNotice, drawQuestion, FOOTER } from './ui/controls';
import type { Button } from './ui/controls';
import { Screen } from './ui/Screen';
import type { Surface } from './ui/surface';

/** Set by the plugin script in assets/vendor. */
declare const Colyseus: {
  Client: new (server: { hostname: string; port: number; secure: boolean }) => ColyseusClient;
};

const { ccclass, property } = _decorator;

/** Plays mahjong in a room on demo/server. A reload goes back to the player's seat. */
@ccclass('OnlineTable')
export class OnlineTable extends Screen {
  @property
  hostname = '127.0.0.1';

  @property
  port = 2567;

  @property
  secure = false;

  /** A room to join at once, as from an invitation. */
  @property
  code = '';

  @property
  playerName = '玩家';

  @property
  hands = 4;

  private client!: RoomClient;
  private table!: Table;
  private choices: Choice[] = [];
  /** The code so far, while the keypad is open. */
  private typed: string | null = null;
  /** A step that cannot be undone, while the player is asked about it. */
  private doubt: { question: string; confirm(): void } | null = null;
  /** Why the last thing that the player tried was refused. */
  private notice = '';
  private secondsLeft: number | null = null;

  onDestroy(): void {
    this.client?.disconnect();
  }

  protected open(): void {
    const { paili, hostname, port, secure } = this;
    const colyseus = new Colyseus.Client({ hostname, port, secure });
    this.client = createClient({ paili, colyseus, storage: sys.localStorage });
    this.table = new Table(paili.mahjong);
    this.choices = choicesOf(paili.mahjong);
    this.client.subscribe(({ room }, events) => {
      if (events.length > 0) this.notice = '';
      if (room) this.typed = null;
      else this.doubt = null;
      this.refresh();
    });
    this.enter();
  }

  protected advance(): void {
    const { deadline } = this.client.state();
    const left = deadline === null ? null : Math.max(0, Math.ceil((deadline - Date.now()) / 1000));
    if (left !== this.secondsLeft) this.refresh();
    this.secondsLeft = left;
  }

  protected paint(surface: Surface): void {
    const { client, doubt } = this;
    const { status, room, seat } = client.state();
    if (!room || seat === null) {
      if (status === 'idle') this.paintMenu(surface);
      else drawQuestion(surface, '连接中…', [{ text: '取消', onTap: () => client.disconnect() }]);
    } else if (room.game !== 'mahjong') {
      drawQuestion(surface, '这不是麻将房间', [{ text: '退出', onTap: () => client.leave() }]);
    } else if (doubt) {
      const confirm = () => {
        this.doubt = null;
        doubt.confirm();
      };
      drawQuestion(surface, doubt.question, [
        { text: '取消', onTap: () => (this.doubt = null) },
        { text: '确定', primary: true, onTap: confirm },
      ]);
    } else if (status === 'online' && room.vote && room.vote.agreed.indexOf(seat) < 0) {
      drawQuestion(surface, `${namesOf(room)[room.vote.by]} 申请解散房间，超时视为同意`, [
        this.button('拒绝', () => client.vote(false)),
        this.button('同意', () => client.vote(true)),
      ]);
    } else this.paintRoom(surface, room, seat);
  }

  /** A seat that the player still has comes before an invitation. */
  private async enter(): Promise<void> {
    const { client, code, playerName } = this;
    if (client.lastCode()) await this.attempt(client.resume());
    if (code && this.isValid && !client.lastCode())
      await this.attempt(client.join(code, playerName));
  }

  private async attempt(request: Promise<Outcome>): Promise<void> {
    this.notice = '';
    const outcome = await request;
    if (!outcome.ok) this.notice = explainRefusal(outcome.code, 'zh');
    this.refresh();
  }

  private button(text: string, request: () => Promise<Outcome>, primary = false): Button {
    return { text, primary, onTap: () => this.attempt(request()) };
  }

  private paintMenu(surface: Surface): void {
    const { client, typed, playerName: name, hands } = this;
    const { ended } = client.state();
    drawNotice(surface, this.notice || (ended ? explainRefusal(ended, 'zh') : ''));
    if (typed !== null) {
      drawHeader(surface, [{ text: '返回', onTap: () => (this.typed = null) }]);
      drawKeypad(surface, typed, (code) => {
        this.typed = code.length < CODE_LENGTH ? code : '';
        if (code.length === CODE_LENGTH) this.attempt(client.join(code, name));
      });
      return;
    }
    drawHeader(surface, [{ text: '首页', onTap: () => director.loadScene('main') }]);
    drawChoices(surface, '创建房间', this.choices, (preset) =>
      this.attempt(client.create({ name, game: 'mahjong', preset, hands })),
    );
    const buttons: Button[] = [{ text: '加入房间', primary: true, onTap: () => (this.typed = '') }];
    if (client.lastCode()) buttons.push(this.button('回到房间', () => client.resume(), true));
    drawButtons(surface, buttons, FOOTER);
  }

  private paintRoom(surface: Surface, room: RoomInfo, seat: number): void {
    const { client, notice, secondsLeft } = this;
    const { status, view, events } = client.state();
    const remark = status !== 'online' ? '\n正在重连…' : room.vote ? '\n等待解散投票' : '';
    drawHeader(surface, this.headerButtons(room, seat), `房间 ${room.code}${remark}`);
    if (!view) return this.paintWaitingRoom(surface, room, seat);
    this.table.draw(surface, {
      view: view as MahjongView,
      events: () => events,
      seat,
      names: namesOf(room),
      notice,
      secondsLeft,
      act: (action) => this.attempt(client.act(action)),
      leave: () => client.leave(),
    });
  }

  private paintWaitingRoom(surface: Surface, room: RoomInfo, seat: number): void {
    const { client } = this;
    const rules = this.paili.mahjong.rules(
      room.preset as MahjongPreset,
      room.options as MahjongOptions,
    );
    const names = namesOf(room);
    const lines = room.seats.map((each, index) => names[index] + (each?.ready ? '（已准备）' : ''));
    drawWaitingRoom(surface, rules.describe(), lines);
    const ready = !!room.seats[seat]?.ready;
    const buttons = [
      this.button(ready ? '取消准备' : '准备', () => client.setReady(!ready), !ready),
    ];
    if (room.host === seat) buttons.push(this.button('添加电脑', () => client.addBot()));
    drawButtons(surface, buttons, FOOTER);
    drawNotice(surface, this.notice);
  }

  private headerButtons({ stage, seats }: RoomInfo, seat: number): Button[] {
    const { client } = this;
    if (stage !== 'playing') return [{ text: '退出', onTap: () => client.leave() }];
    const ask = (text: string, question: string, confirm: () => void): Button => ({
      text,
      onTap: () => (this.doubt = { question, confirm }),
    });
    const auto = !!seats[seat]?.auto;
    return [
      ask('退出', '退出后由电脑代打，确定退出吗？', () => client.leave()),
      ask('解散', '要申请解散房间吗？', () => this.attempt(client.vote(true))),
      this.button(auto ? '托管中' : '托管', () => client.setAuto(!auto), auto),
    ];
  }
}

function namesOf({ seats }: RoomInfo): string[] {
  const nameOf = (player: SeatInfo, seat: number) => (player.bot ? `电脑${seat}` : player.name);
  return seats.map((player, seat) => (player ? nameOf(player, seat) : '空位'));
}
