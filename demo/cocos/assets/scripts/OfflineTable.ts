import { _decorator, director, sys } from 'cc';
import { explain, insecureSeed } from 'paili';
import type { MahjongAction, MahjongBot, MahjongPreset, MahjongTable } from 'paili';
import { sinceDeal } from '../vendor/client/hands';
import { choicesOf, drawChoices } from './table/lobby';
import type { Choice } from './table/lobby';
import { canOnlyPass } from './table/sitting';
import { Table } from './table/table';
import { drawButtons, drawHeader, drawNotice, drawQuestion, FOOTER } from './ui/controls';
import { Screen } from './ui/Screen';
import type { Surface } from './ui/surface';

const { ccclass, property } = _decorator;

const SAVE_KEY = 'paili.offline';
const PLAYER = 0;
const NAMES = ['我', '电脑1', '电脑2', '电脑3'];

/** Plays any mahjong preset against bots on this device. A reload goes on with the same game. */
@ccclass('OfflineTable')
export class OfflineTable extends Screen {
  @property
  hands = 4;

  /** Seconds that a bot takes over its turn. */
  @property
  pause = 0.6;

  /** Any but 0 fixes the deals. */
  @property
  seed = 0;

  private choices: Choice[] = [];
  private table!: Table;
  private bot!: MahjongBot;
  private game: MahjongTable | null = null;
  private inMenu = true;
  /** The preset that would replace an unfinished game, while the player is asked about that. */
  private wanted: MahjongPreset | null = null;
  private waited = 0;
  private notice = '';

  protected open(): void {
    const { mahjong } = this.paili;
    this.choices = choicesOf(mahjong);
    this.table = new Table(mahjong);
    this.bot = mahjong.rules().bot();
    const saved = sys.localStorage.getItem(SAVE_KEY);
    if (!saved) return;
    try {
      this.game = mahjong.restore(JSON.parse(saved));
      this.inMenu = false;
    } catch {
      this.notice = '上次的牌局无法读取';
    }
  }

  protected advance(seconds: number): void {
    const { game } = this;
    if (!game || this.inMenu) return;
    this.waited += seconds;
    if (this.waited < this.pause) return;
    this.waited = 0;
    for (const seat of game.waitingOn()) {
      const view = game.view(seat);
      if (!view.asked || (seat === PLAYER && !canOnlyPass(view))) continue;
      game.act(seat, this.bot.choose(view));
      this.keep(game);
      if (view.phase === 'playing') break;
    }
  }

  protected paint(surface: Surface): void {
    const { game, wanted } = this;
    if (wanted) {
      drawQuestion(surface, '上一场还没打完，要放弃它吗？', [
        { text: '取消', onTap: () => (this.wanted = null) },
        { text: '放弃', primary: true, onTap: () => this.deal(wanted) },
      ]);
    } else if (game && !this.inMenu) this.paintGame(surface, game);
    else this.paintMenu(surface);
  }

  private paintMenu(surface: Surface): void {
    const isUnfinished = !!this.game && !this.game.finished;
    drawHeader(surface, [{ text: '首页', onTap: () => director.loadScene('main') }]);
    drawChoices(surface, '单机对战', this.choices, (preset) => {
      if (isUnfinished) this.wanted = preset;
      else this.deal(preset);
    });
    const goOn = { text: '继续上一场', primary: true, onTap: () => (this.inMenu = false) };
    if (isUnfinished) drawButtons(surface, [goOn], FOOTER);
    drawNotice(surface, this.notice);
  }

  private paintGame(surface: Surface, game: MahjongTable): void {
    const view = game.view(PLAYER);
    const leave = () => {
      this.inMenu = true;
      this.notice = '';
    };
    drawHeader(surface, [{ text: '返回', onTap: leave }], '单机对战');
    this.table.draw(surface, {
      view,
      events: () => sinceDeal(game.events(PLAYER)),
      seat: PLAYER,
      names: NAMES.slice(0, view.seats.length),
      notice: this.notice,
      secondsLeft: null,
      act: (action) => this.act(game, action),
      leave,
    });
  }

  private deal(preset: MahjongPreset): void {
    // A guessable seed will do where the only opponents are bots.
    const seed = insecureSeed(this.seed || Math.floor(Math.random() * 2 ** 31));
    this.game = this.paili.mahjong.rules(preset).table({ seed, hands: this.hands });
    this.inMenu = false;
    this.wanted = null;
    this.keep(this.game);
  }

  private act(game: MahjongTable, action: MahjongAction): void {
    const answer = game.act(PLAYER, action);
    if (answer.ok) this.keep(game);
    else this.notice = explain(answer.code, 'zh');
  }

  private keep(game: MahjongTable): void {
    this.notice = '';
    this.waited = 0;
    this.refresh();
    if (game.finished) sys.localStorage.removeItem(SAVE_KEY);
    else sys.localStorage.setItem(SAVE_KEY, JSON.stringify(Array.from(game.save())));
  }
}
