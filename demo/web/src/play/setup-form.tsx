/** Picks a game and its options, for offline play and for an online room alike. */
import { attempt } from '../attempt';
import { doudizhu, mahjong } from '../engine';
import { say, t } from '../language';
import type { Phrase } from '../language';
import { presetName } from '../names';
import { Cards } from '../pieces/card';
import { Tiles } from '../pieces/tile';
import { ChoiceField, Field, Problem, Toggle } from '../ui/controls';
import { FORMS } from './room-options';
import { rulesFor, setupFor } from './setup';
import type { Setup } from './setup';
import './setup.css';

type Props = { setup: Setup; onChange(setup: Setup): void };

const HANDS = [1, 4, 8, 16];

const POSTERS: Record<string, [pieces: string, wilds: string, blurb: Phrase]> = {
  standard: ['东发白', '', ['能吃能碰，可点炮', 'Chi, peng and kong']],
  hongzhong: ['1s中1p', '中', ['红中百搭，胡牌扎鸟', 'Wild dragons and birds']],
  xuezhan: ['123m', '', ['定缺，胡了下桌再战', 'Last one in loses']],
  xueliu: ['789p', '', ['换三张，一胡再胡', 'Win again and again']],
  guangdong: ['345s', '5s', ['翻鬼买马，只能自摸', 'Ghosts and horses']],
  classic: ['♠A♥2R', '', ['叫分定地主', 'Bid one to three']],
  happy: ['♣J♦Q♠K', '', ['抢地主，加倍明牌', 'Rob and double']],
  laizi: ['♠8♥8♣7', '7', ['一种癞子随意变', 'One wild rank']],
  tiandi: ['♦9♠5♥K', '5K', ['两种癞子，超长炸弹', 'Two wilds, long bombs']],
};

export function PresetPicker({ setup, onChange }: Props) {
  return (
    <div class="posters" role="radiogroup" aria-label={t('玩法', 'Rules')}>
      {Object.entries(POSTERS).map(([preset, [pieces, wilds, blurb]]) => {
        const next = setupFor(preset, setup.hands);
        return (
          <button
            class={next.game}
            role="radio"
            aria-checked={preset === setup.preset}
            onClick={() => onChange(next)}
          >
            <span aria-hidden="true">
              {next.game === 'mahjong' ? (
                <Tiles tiles={mahjong.parse(pieces)} wilds={mahjong.parse(wilds)} />
              ) : (
                <Cards cards={doudizhu.parse(pieces)} wilds={doudizhu.parse(wilds)} />
              )}
            </span>
            <strong>{presetName(preset)}</strong>
            <small>{say(blurb)}</small>
          </button>
        );
      })}
    </div>
  );
}

const numbers = (values: number[]) => values.map((value): [number, string] => [value, `${value}`]);

export function OptionsForm({ setup, onChange }: Props) {
  const { choices, switches } = FORMS[setup.game];
  const current: Record<string, unknown> = {
    ...rulesFor(setupFor(setup.preset)).options,
    ...setup.options,
  };
  const set = (key: string, value: unknown) =>
    onChange({ ...setup, options: { ...setup.options, [key]: value } });
  return (
    <div class="options">
      <ChoiceField
        label={t('局数', 'Hands')}
        value={setup.hands}
        choices={numbers(HANDS)}
        onChange={(hands) => onChange({ ...setup, hands })}
      />
      {choices.map(([key, label, values]) => (
        <ChoiceField
          label={say(label)}
          value={current[key]}
          choices={numbers(values)}
          onChange={(value) => set(key, value)}
        />
      ))}
      <Field label={t('规则', 'Options')}>
        <div class="row">
          {switches.map(([key, label]) => (
            <Toggle label={say(label)} on={current[key] === true} onChange={(on) => set(key, on)} />
          ))}
        </div>
      </Field>
      <Problem>{attempt(() => rulesFor(setup)).error}</Problem>
    </div>
  );
}
