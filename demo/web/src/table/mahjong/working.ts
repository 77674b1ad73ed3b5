/** The sums behind a mahjong payment, in words. */
import type { MahjongSettings, MahjongView, Payment } from 'paili';
import { effectOf } from '../../../../client/bill';
import type { PaidWin } from '../../../../client/bill';
import { say, t } from '../../language';
import type { Phrase } from '../../language';
import type { Dues, Term } from './pricing';

/** How a payment comes to `due`, which is at base 1. */
export interface Working extends Omit<Payment, 'amount'> {
  due: number;
  steps: string[];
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

/** What all of some alternatives have in common, or else each. */
function sharedSubjects(lists: string[][]): string[] {
  const shared = lists.flat().filter((subject) => lists.every((list) => list.includes(subject)));
  return shared.length ? shared : lists.flat();
}

function subjectsOf(condition: object): string[] {
  return Object.entries(condition).flatMap(([key, demand]) => {
    const words = (demand ? SUBJECTS : LACKS)[key];
    if (words) return [say(words)];
    if (key === 'any') return sharedSubjects(demand.map(subjectsOf));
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

/** How often a term that counts something must have applied, where it only adds or only multiplies. */
function repeatWords({ per, of, add, times }: Term, before: number, after: number): string {
  const byFactor = times && !add ? Math.log2(after / before) / Math.log2(times) : 0;
  const count = add && !times && !of ? (after - before) / add : byFactor;
  return per && count > 1 && Number.isInteger(count)
    ? t(`（${count} 次）`, ` (${count} times)`)
    : '';
}

/** The terms that changed what `payer` owes. */
export function termSteps({ options }: MahjongView, dues: Dues, payer: number): string[] {
  return (options.payments ?? []).flatMap((term, index) => {
    const [before, after] = [dues[index][payer], dues[index + 1][payer]];
    return after === before
      ? []
      : `${termWords(term)}${repeatWords(term, before, after)} → ${after}`;
  });
}

export const byTheRules = (due: number) => `${t('按房间规则', 'by the room’s rules')} → ${due}`;

export function baseSteps({ options: { base } }: MahjongView): string[] {
  return base > 1 ? [t(`底分 ×${base}`, `base ×${base}`)] : [];
}

/** From a win's share to one line of the ledger. */
export function paymentSteps(
  view: MahjongView,
  { share }: PaidWin,
  dues: Dues | null,
  { from, amount }: Payment,
): string[] {
  const steps = [String(share)];
  const staked = dues?.[0][from] ?? share;
  if (staked !== share) steps.push(`${t('漂', 'stakes')} +${staked - share} → ${staked}`);
  if (dues) steps.push(...termSteps(view, dues, from));
  const last = dues?.at(-1) ?? [];
  const paid = amount / view.options.base;
  if (paid !== (last[from] ?? share)) {
    const parts = last.filter((due) => due > 0);
    const times = paid / parts.reduce((sum, due) => sum + due, 0);
    const all = `${t('包赔各家', 'pays for all')} ${parts.join(' + ')}`;
    const repeated = times > 1 ? `${t('，', ', ')}×${times}` : '';
    steps.push(Number.isInteger(times) ? `${all}${repeated} → ${paid}` : byTheRules(paid));
  }
  return [...steps, ...baseSteps(view)];
}
