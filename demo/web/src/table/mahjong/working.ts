/** The sums behind a mahjong win, in words. */
import type { MahjongFan, MahjongSettings, MahjongView, Payment } from 'paili';
import { say, t } from '../../language';
import type { Phrase } from '../../language';
import type { PaidWin, Term } from './pricing';

function effectOf({ id }: MahjongFan, { fans, selfDraw }: MahjongSettings) {
  return id === 'zimo' ? selfDraw : ((fans[id] || {}).effect ?? 'addFan');
}

/** A fan with the sign of what it does. `options` must spell every fan out. */
export function fanWords(fan: MahjongFan, options: MahjongSettings): string {
  const { combine, points } = options;
  const { value } = fan;
  const name = t(fan.name, fan.nameEn);
  const effect = effectOf(fan, options);
  if (effect === 'addBase') return `${name} ${t(`加底 +${value}`, `+${value} after`)}`;
  if (effect === 'multiply' || combine === 'product') return `${name} ×${value}`;
  if (combine === 'power' || points) return `${name} +${value}${t('番', ' fan')}`;
  return `${name} ${combine === 'highest' ? '' : '+'}${value}`;
}

/** How fans became the hand's value, where their signs do not say it all. */
export function valueNotes({ fans, value }: PaidWin, options: MahjongSettings): string[] {
  const { combine, points, cap } = options;
  const counted = fans.filter((fan) => effectOf(fan, options) === 'addFan');
  const sum = counted.reduce((total, fan) => total + fan.value, 0);
  const notes = [
    combine === 'power' && t(`共 ${sum} 番，每番翻倍`, `${sum} fan, each doubling`),
    combine !== 'power' && points && t(`共 ${sum} 番，查表计分`, `${sum} fan, by the points table`),
    cap > 0 &&
      (combine === 'power' ? sum > cap : value >= cap) &&
      t(`封顶 ${cap}`, `Capped at ${cap}`),
  ];
  return notes.filter((note) => typeof note === 'string');
}

/** From the hand's value to its share. */
export function shareSteps(win: PaidWin, { flowerShare = 1 }: MahjongSettings): string[] {
  const flowers = win.flowers.length * flowerShare;
  const birds = win.share - win.value - flowers;
  const steps = [
    t(`牌型 ${win.value}`, `Hand ${win.value}`),
    flowers > 0 && t(`花 +${flowers}`, `flowers +${flowers}`),
    birds > 0 && t(`中鸟 +${birds}`, `birds +${birds}`),
  ];
  return steps.filter((step) => step !== false);
}

/** By the key of a term's condition, or by what it counts. */
const SUBJECTS: Record<string, Phrase> = {
  dealer: ['庄家', 'dealer'],
  streak: ['连庄', 'streak'],
  gaveTile: ['点炮', 'discarder'],
  selfDraw: ['自摸', 'self-draw'],
  declared: ['报听', 'declared'],
  openMelds: ['开口', 'open hand'],
  bird: ['每鸟', 'each bird'],
  stake: ['每漂', 'each stake'],
  openKong: ['每明杠', 'each open kong'],
  concealedKong: ['每暗杠', 'each concealed kong'],
  flower: ['每张亮牌', 'each tile laid'],
  laidWild: ['每张亮癞子', 'each wild laid'],
};

const LACKS: Record<string, Phrase> = {
  gaveTile: ['未点炮', 'not the discarder'],
  openMelds: ['未开口', 'closed hand'],
};

function subjectsOf(condition: object): string[] {
  return Object.entries(condition).flatMap(([key, demand]) => {
    const words = (demand ? SUBJECTS : LACKS)[key];
    if (words) return [say(words)];
    return key !== 'not' && demand && typeof demand === 'object' ? subjectsOf(demand) : [];
  });
}

function termWords({
  when = {},
  per,
  of,
  set,
  add,
  times,
  divideBy,
  atMost,
  capped,
}: Term): string {
  const subjects = per && SUBJECTS[per] ? [say(SUBJECTS[per])] : new Set(subjectsOf(when));
  const unit = of ? t(' 倍', ' × itself') : '';
  const operations = [
    set !== undefined && `=${set}${unit}`,
    add && `+${add}${unit}`,
    times && `×${times}`,
    divideBy && `÷${divideBy}`,
    (atMost || capped) && `${t('封顶', 'cap')} ${atMost ?? ''}`,
  ];
  return [[...subjects].join('/'), ...operations].filter(Boolean).join(' ').trim();
}

/** From a win's share to one line of the ledger. `dues` is what `duesByTerm` gives. */
export function paymentSteps(
  { options: { base, payments: terms = [] } }: MahjongView,
  { share }: PaidWin,
  dues: number[][] | null,
  { from, amount }: Payment,
): string[] {
  const steps = [String(share)];
  let due = share;
  dues?.forEach(({ [from]: next }, stage) => {
    const words = stage ? termWords(terms[stage - 1]) : `${t('漂', 'stakes')} +${next - due}`;
    if (next !== due) steps.push(`${words} → ${next}`);
    due = next;
  });
  const paid = amount / base;
  if (paid !== due) {
    const forAll = dues?.at(-1)?.reduce((sum, each) => sum + each) === paid;
    steps.push(
      `${forAll ? t('包赔各家', 'pays for all') : t('按房间规则', 'by the room’s rules')} → ${paid}`,
    );
  }
  return base > 1 ? [...steps, t(`底分 ×${base}`, `base ×${base}`)] : steps;
}
