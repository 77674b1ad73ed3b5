/** The options that the form offers. Any other option of a rule set can be added in one line. */
import type { DoudizhuOptions, MahjongOptions } from 'paili';
import type { Phrase } from '../language';

type Choices<Options> = [key: keyof Options & string, label: Phrase, values: number[]][];
type Switches<Options> = [key: keyof Options & string, label: Phrase][];

interface Form<Options> {
  choices: Choices<Options>;
  switches: Switches<Options>;
}

const BASES = [1, 2, 5, 10];

const mahjong: Form<MahjongOptions> = {
  choices: [
    ['players', ['人数', 'Players'], [2, 3, 4]],
    ['base', ['底分', 'Base'], BASES],
    ['handSize', ['手牌张数', 'Hand size'], [13, 16]],
  ],
  switches: [
    ['chi', ['可吃', 'Chi']],
    ['discardWin', ['可点炮', 'Win on a discard']],
    ['multiWin', ['一炮多响', 'Several winners']],
    ['sevenPairs', ['七对', 'Seven pairs']],
    ['exchange', ['换三张', 'Exchange three']],
    ['readyLock', ['报听', 'Declare ready']],
    ['passedWin', ['过手胡', 'Passed wins']],
    ['flowers', ['花牌', 'Flowers']],
  ],
};

const doudizhu: Form<DoudizhuOptions> = {
  choices: [
    ['base', ['底分', 'Base'], BASES],
    ['cap', ['封顶', 'Cap'], [16, 64, 256, 1024]],
  ],
  switches: [
    ['doubling', ['加倍', 'Doubling']],
    ['fourWithTwo', ['四带二', 'Four with two']],
    ['jokerKickers', ['王可作带牌', 'Jokers as kickers']],
    ['twoInChains', ['2 可连顺', '2 in chains']],
  ],
};

export const FORMS = { mahjong, doudizhu };
