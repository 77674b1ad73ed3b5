import { _decorator, Component } from 'cc';
import { explain } from 'paili';
import type { Doudizhu } from 'paili';
import { engine } from './engine';
import { addLabel, addRow, raise } from './ui';

const { ccclass, property } = _decorator;

/** A Dou Dizhu hand. Tapping cards picks them, and says whether they beat the last play. */
@ccclass('PlayCheck')
export class PlayCheck extends Component {
  @property
  hand = '3456789JJ2';

  @property
  last = '34567';

  async start(): Promise<void> {
    const { doudizhu } = await engine();
    if (this.isValid) this.show(doudizhu);
  }

  private show(doudizhu: Doudizhu): void {
    const rules = doudizhu.rules('classic');
    const hand = rules.sort(doudizhu.parse(this.hand));
    const last = doudizhu.parse(this.last);
    const picked = hand.map(() => false);
    addLabel(this.node, `上家出了 ${doudizhu.format(last)}`, 0, 80);
    const verdict = addLabel(this.node, '请选牌', 0, -70);

    const names = hand.map((card) => doudizhu.format([card]));
    const row = addRow(this.node, names, (index) => {
      picked[index] = !picked[index];
      raise(row, (other) => picked[other]);
      const cards = hand.filter((_, other) => picked[other]);
      const result = rules.check(hand, cards, last);
      verdict.string = result.ok ? '可以出牌' : explain(result.code, 'zh');
    });
  }
}
