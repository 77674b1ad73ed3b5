/** Each seat's figures over the room, from `table.stats()`. */
import { t } from '../language';
import type { Player, Stats } from './session';

function figuresOf(stats: Stats): [label: string, figure: number | string][] {
  if ('bombs' in stats) {
    return [
      [t('胜局', 'Wins'), stats.wins],
      [t('炸弹', 'Bombs'), stats.bombs],
      [t('完胜', 'Shutouts'), stats.springs],
      [t('单局最高', 'Best hand'), stats.bestGain],
    ];
  }
  const { best } = stats;
  const [fan] = best?.fans ?? [];
  return [
    [t('胡牌', 'Wins'), stats.wins],
    [t('自摸', 'Self-draws'), stats.selfDraws],
    [t('点炮', 'Dealt in'), stats.dealIns],
    [t('杠', 'Kongs'), stats.kongs],
    [t('最大', 'Best hand'), best ? `${fan ? t(fan.name, fan.nameEn) : ''} ${best.value}` : '–'],
  ];
}

export function StatsTable({ stats, players }: { stats: Stats[]; players: Player[] }) {
  const seats = stats.map(figuresOf);
  return (
    <table class="stats" aria-label={t('战绩', 'Statistics')}>
      <thead>
        <tr>
          <td />
          {players.map(({ name }) => (
            <th>{name}</th>
          ))}
        </tr>
      </thead>
      <tbody>
        {seats[0].map(([label], row) => (
          <tr>
            <th scope="row">{label}</th>
            {seats.map((figures) => (
              <td>{figures[row][1]}</td>
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  );
}
