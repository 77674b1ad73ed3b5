import { _decorator, Component } from 'cc';
import type { Mahjong } from 'paili';
import { engine } from './engine';
import { addLabel, addRow, raise } from './ui';

const { ccclass, property } = _decorator;

/** A Hongzhong hand after a draw. Tapping a tile shows what the hand waits on without it. */
@ccclass('TingHints')
export class TingHints extends Component {
  @property
  hand = '123456万 789条 2259筒 中';

  async start(): Promise<void> {
    const { mahjong } = await engine();
    if (this.isValid) this.show(mahjong);
  }

  private show(mahjong: Mahjong): void {
    const rules = mahjong.rules('hongzhong');
    const tiles = rules.sort(mahjong.parse(this.hand));
    const advice = rules.discardAdvice(tiles);
    const name = (tile: number) => mahjong.format([tile], 'zh');
    const hint = addLabel(this.node, '', 0, -70);

    const choose = (index: number) => {
      raise(row, (other) => other === index);
      const outlook = advice.find(({ discard }) => discard === tiles[index]);
      if (!outlook) {
        hint.string = `${name(tiles[index])}不能打出`;
        return;
      }
      const waits = `听 ${outlook.tiles.map(({ tile }) => name(tile)).join(' ')}，共${outlook.total}张`;
      hint.string = `打${name(tiles[index])}：${outlook.shanten ? `${outlook.shanten}向听` : waits}`;
    };
    const row = addRow(this.node, tiles.map(name), choose);
    choose(tiles.indexOf(advice[0].discard));
  }
}
