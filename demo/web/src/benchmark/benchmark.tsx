import { useEffect, useState } from 'preact/hooks';
import { duration } from '../../../../tests/bench/measure.mjs';
import { paili } from '../engine';
import { t } from '../language';
import { Problem } from '../ui/controls';
import { Page, Panel } from '../ui/page';
import type { Ending, Row } from './worker';

function useBenchmark() {
  const [running, setRunning] = useState(false);
  const [rows, setRows] = useState<Row[]>([]);
  const [error, setError] = useState<string>();
  useEffect(() => {
    if (!running) return;
    const worker = new Worker(new URL('./worker.ts', import.meta.url), { type: 'module' });
    const end = (ending: Ending) => {
      setError(ending.error);
      setRunning(false);
    };
    setRows([]);
    worker.onerror = () =>
      end({ error: t('测速程序没能启动。', 'The benchmark could not start.') });
    worker.onmessage = ({ data }: MessageEvent<Row | Ending>) =>
      'call' in data ? setRows((before) => [...before, data]) : end(data);
    return () => worker.terminate();
  }, [running]);
  return { running, rows, error, start: () => setRunning(true) };
}

function Results({ rows }: { rows: Row[] }) {
  return (
    <table>
      <thead>
        <tr>
          <th>{t('调用', 'Call')}</th>
          <th class="number">paili</th>
          <th class="number">{t('纯 JS', 'Plain JS')}</th>
          <th class="number">{t('倍数', 'Ratio')}</th>
        </tr>
      </thead>
      <tbody>
        {rows.map(({ call, wilds, ours, peer }) => (
          <tr>
            <td>
              {call} {wilds && <small class="muted">{t('带癞子', 'wilds')}</small>}
            </td>
            <td class="number">{duration(ours)}</td>
            <td class="number">{peer && duration(peer)}</td>
            <td class="number gain">{peer && `${(peer / ours).toFixed(1)}×`}</td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}

export function Benchmark() {
  const { running, rows, error, start } = useBenchmark();
  return (
    <Page>
      <h1>{t('在这台设备上测速', 'Speed on this device')}</h1>
      <p class="muted">
        {t(
          '每项调用跑几千到两万手不同的牌，含参数检查，并与常见的递归查胡、排序计数写法对比。浏览器的计时较粗，数字仅供参考。',
          'Each call runs on thousands of different hands, validation included, beside a recursive win check and a sorting classifier in plain JavaScript. Browser clocks are coarse, so expect some spread.',
        )}
      </p>
      <button class="primary" disabled={running} onClick={start}>
        {running ? t('正在测…', 'Running…') : t('开始测速', 'Run the benchmark')}
      </button>
      <Problem>{error}</Problem>
      {rows.length > 0 && (
        <Panel
          title={t(`每次调用耗时（${paili.backend}）`, `Time for one call (${paili.backend})`)}
        >
          <Results rows={rows} />
        </Panel>
      )}
    </Page>
  );
}
