import { t } from '../language';
import { go } from '../route';
import { downloadRecord, keepRecord } from './records';
import type { GameRecord } from './records';

export function watchRecord(record: GameRecord): void {
  keepRecord(record);
  go('replay', { watch: '1' });
}

export function RecordButtons({ record }: { record: GameRecord }) {
  return (
    <>
      <button onClick={() => downloadRecord(record)}>{t('保存牌谱', 'Save record')}</button>
      <button class="secondary" onClick={() => watchRecord(record)}>
        {t('看回放', 'Watch replay')}
      </button>
    </>
  );
}
