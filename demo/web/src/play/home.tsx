import { useState } from 'preact/hooks';
import { attempt } from '../attempt';
import { t } from '../language';
import { LEVEL_NAMES, presetName, choicesOf } from '../names';
import { go } from '../route';
import { ChoiceField } from '../ui/controls';
import { Page, Panel } from '../ui/page';
import { PAUSES, newGameId } from './play';
import { rulesFor, setupFor, writeSetup } from './setup';
import { OptionsForm, PresetPicker } from './setup-form';

export function Home() {
  const [setup, setSetup] = useState(setupFor('hongzhong'));
  const [level, setLevel] = useState('normal');
  const [pause, setPause] = useState(PAUSES.normal);
  const paces: [number, string][] = [
    [PAUSES.slow, t('慢', 'Slow')],
    [PAUSES.normal, t('适中', 'Steady')],
    [PAUSES.fast, t('快', 'Fast')],
  ];
  return (
    <Page>
      <h1>{t('麻将、斗地主，开一桌', 'Mahjong and Dou Dizhu')}</h1>
      <span class="muted">
        {t(
          '规则、算番和机器人都在你的设备上运行，不用联网。',
          'The rules, the scoring and the bots all run on this device.',
        )}
      </span>
      <PresetPicker setup={setup} onChange={setSetup} />
      <div class="columns">
        <Panel title={presetName(setup.preset)}>
          <OptionsForm setup={setup} onChange={setSetup} />
        </Panel>
        <Panel title={t('机器人', 'Bots')}>
          <ChoiceField
            label={t('水平', 'Level')}
            value={level}
            choices={choicesOf(LEVEL_NAMES)}
            onChange={setLevel}
          />
          <ChoiceField
            label={t('出牌速度', 'Pace')}
            value={pause}
            choices={paces}
            onChange={setPause}
          />
        </Panel>
      </div>
      <div class="start">
        <button
          class="primary"
          disabled={!attempt(() => rulesFor(setup)).value}
          onClick={() =>
            go('play', { ...writeSetup(setup), level, pause: String(pause), id: newGameId() })
          }
        >
          {t('开始游戏', 'Start')}
        </button>
      </div>
    </Page>
  );
}
