import { _decorator, Component, Node, sys } from 'cc';
import type { MahjongAction, MahjongView, Paili } from 'paili';
import { createClient, explainRefusal } from '../vendor/client/index';
import type {
  ClientState,
  ColyseusClient,
  Outcome,
  RoomClient,
  RoomInfo,
} from '../vendor/client/index';
import { engine } from './engine';
import { addLabel, addRow } from './ui';

/** Set by the plugin script in assets/vendor. */
declare const Colyseus: {
  Client: new (server: { hostname: string; port: number; secure: boolean }) => ColyseusClient;
};

const { ccclass, property } = _decorator;

const VERBS: Record<string, string> = {
  chi: '吃',
  peng: '碰',
  gang: '杠',
  hu: '胡',
  pass: '过',
  ting: '听',
  exchange: '换',
  void: '缺',
  ready: '下一局',
};
const SUITS: Record<string, string> = { wan: '万', tiao: '条', tong: '筒' };
const BUTTONS_IN_A_ROW = 6;

type Button = [text: string, press: () => Promise<Outcome>];

/** Plays mahjong in a room on demo/server. With no `code`, it opens a room of its own. */
@ccclass('OnlineTable')
export class OnlineTable extends Component {
  @property
  hostname = '127.0.0.1';

  @property
  port = 2567;

  @property
  secure = false;

  @property
  code = '';

  @property
  playerName = '玩家';

  @property
  preset = 'hongzhong';

  private paili!: Paili;
  private client?: RoomClient;
  /** Why the last thing that the player tried was refused. */
  private notice = '';

  async start(): Promise<void> {
    const paili = (this.paili = await engine());
    if (!this.isValid) return;
    const { hostname, port, secure, code, playerName: name, preset } = this;
    const colyseus = new Colyseus.Client({ hostname, port, secure });
    const client = (this.client = createClient({ paili, colyseus, storage: sys.localStorage }));
    client.subscribe((_, events) => {
      if (events.length > 0) this.notice = '';
      this.draw(client);
    });
    await this.attempt(client, () =>
      code ? client.join(code, name) : client.create({ name, game: 'mahjong', preset }),
    );
  }

  onDestroy(): void {
    const { client } = this;
    this.client = undefined;
    if (client) client.disconnect();
  }

  private async attempt(client: RoomClient, press: Button[1]): Promise<void> {
    this.notice = '';
    const outcome = await press();
    if (outcome.ok) return;
    this.notice = explainRefusal(outcome.code, 'zh');
    this.draw(client);
  }

  private draw(client: RoomClient): void {
    if (client !== this.client) return;
    const state = client.state();
    this.node.destroyAllChildren();
    const { room } = state;
    addLabel(
      this.node,
      room ? `${headline(state)} ${this.notice}`.trim() : this.notice || headline(state),
      0,
      320,
    );
    if (!room || room.game !== 'mahjong') return;
    const view = state.view as MahjongView | null;
    room.seats.forEach((_, seat) =>
      addLabel(this.node, this.seatLine(room, view, seat), 0, 250 - 50 * seat),
    );
    if (view) this.drawHand(client, view);
    this.drawButtons(client, view ? this.tableButtons(client, view) : lobbyButtons(client, room));
  }

  private seatLine({ seats }: RoomInfo, view: MahjongView | null, seat: number): string {
    const player = seats[seat];
    if (!player) return '空位';
    const name = player.bot ? '电脑' : player.name;
    if (!view) return player.ready ? `${name}（已准备）` : name;
    if (view.result)
      return `${name} 本局 ${view.result.deltas[seat]} 分，共 ${view.totals[seat]} 分`;
    const { melds, river } = view.seats[seat];
    const shown = melds.map(({ tiles }) => `[${this.text(tiles)}]`).join('');
    return `${view.turn === seat ? '▶ ' : ''}${name} ${shown} ${this.text(river)}`;
  }

  private drawHand(client: RoomClient, { hand }: MahjongView): void {
    const names = hand.map((tile) => this.text([tile]));
    addRow(this.addPanel('hand', -280), names, (index) => {
      this.attempt(client, () => client.act({ type: 'discard', tile: hand[index] }));
    });
  }

  private tableButtons(client: RoomClient, { actions }: MahjongView): Button[] {
    // With nothing to claim there is nothing to press: the server passes after a fixed pause.
    if (actions.every(({ type }) => type === 'pass')) return [];
    return actions
      .filter(({ type }) => type !== 'discard')
      .map((action): Button => [
        VERBS[action.type] + this.objectOf(action),
        () => client.act(action),
      ]);
  }

  private drawButtons(client: RoomClient, buttons: Button[]): void {
    const panel = this.addPanel('buttons', 0);
    const columns = Math.min(buttons.length, BUTTONS_IN_A_ROW);
    buttons.forEach(([text, press], index) => {
      const x = 200 * ((index % columns) - (columns - 1) / 2);
      const { node } = addLabel(panel, text, x, -45 * Math.floor(index / columns));
      node.on(Node.EventType.TOUCH_END, () => this.attempt(client, press));
    });
  }

  private addPanel(name: string, y: number): Node {
    const panel = new Node(name);
    panel.layer = this.node.layer;
    panel.setPosition(0, y);
    this.node.addChild(panel);
    return panel;
  }

  private objectOf(action: MahjongAction): string {
    if ('suit' in action) return SUITS[action.suit];
    if ('tiles' in action) return this.text(action.tiles);
    return 'tile' in action ? this.text([action.tile]) : '';
  }

  private text(tiles: number[]): string {
    return this.paili.mahjong.format(tiles, 'zh');
  }
}

function headline({ status, room, view, ended }: ClientState): string {
  if (ended) return explainRefusal(ended, 'zh');
  if (status !== 'online' || !room) return '连接中…';
  if (room.game !== 'mahjong') return '这不是麻将房间';
  return `房间 ${room.code}${view && view.result ? ' 结算' : ''}`;
}

function lobbyButtons(client: RoomClient, room: RoomInfo): Button[] {
  const buttons: Button[] = [['准备', () => client.setReady(true)]];
  if (room.host === client.state().seat) buttons.push(['添加电脑', () => client.addBot()]);
  return buttons;
}
