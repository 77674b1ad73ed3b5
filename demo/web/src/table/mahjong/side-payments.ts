/** The sums behind the ledger's lines that are not for a win. */
import type { MahjongView, Payment } from 'paili';
import { say, t } from '../../language';
import type { Phrase } from '../../language';
import { faceName } from '../../pieces/tile';
import type { Session } from '../session';
import { kongDues, openingDues } from './pricing';
import { tallyWorkings } from './tally';
import { baseSteps, byTheRules, termSteps } from './working';
import type { Working } from './working';

const KONGS: Record<string, Phrase> = {
  concealed: ['暗杠', 'Concealed kong'],
  claimed: ['点杠', 'Claimed kong'],
  added: ['补杠', 'Added kong'],
};

function kongWorkings({ view, players }: Session<MahjongView>, to: number, index: number) {
  const { kind, tiles } = view.seats[to].melds[index];
  const priced = kongDues(view, to, index);
  if (!priced) return [];
  const { price, dues } = priced;
  const amount = Math.max(...dues[0]);
  const start = [`${say(KONGS[kind!])} ${price}`];
  if (amount !== price && tiles.length) {
    start.push(`${faceName(tiles[0], view.traded)} ×${amount / price} → ${amount}`);
  }
  const own = dues.at(-1)!.map((due, from): Working => {
    const steps = [...start, ...termSteps(view, dues, from)];
    return { from, to, reason: 'kong', due, steps };
  });
  const standing = view.result?.standings.find(({ seat }) => seat === to);
  if (view.options.kongPay?.atEnd && view.result?.wins.length && standing?.state === 'notReady') {
    const steps = [...start, t('未听牌，倒赔', 'paid out, since its owner was not ready')];
    return own.map((each) => ({ ...each, from: to, to: each.from, due: amount, steps }));
  }
  const winPayers = new Set(
    view.ledger.flatMap((line) => (line.reason === 'win' ? line.from : [])),
  );
  if (!view.options.kongPay?.withWin || winPayers.size !== 1) return own;
  const [from] = winPayers;
  return own.map((each) => {
    const { name } = players[each.from];
    const cover = each.from === from ? [] : [t(`替 ${name} 付`, `paid for ${name}`)];
    return { ...each, from, steps: [...each.steps, ...cover] };
  });
}

/** An added kong may have gone unpaid, so those come last. */
function allKongWorkings(session: Session<MahjongView>): Working[] {
  return Object.keys(KONGS).flatMap((kind) =>
    session.view.seats.flatMap(({ melds }, seat) =>
      melds.flatMap((meld, index) =>
        meld.kind === kind ? kongWorkings(session, seat, index) : [],
      ),
    ),
  );
}

function mixedKongWorkings({ options, seats }: MahjongView): Working[] {
  const value = options.mixedKongs?.value ?? 0;
  return seats.flatMap(({ melds, flowers }, to) => {
    const count = melds.filter(({ type }) => type === 'mixed').length + flowers.length;
    const due = value * count;
    const words = t(
      `下蛋、补蛋 ${count} 个 ×${value}`,
      `Mixed kongs and tiles added (${count} at ${value})`,
    );
    return seats.map((_, from) => ({
      from,
      to,
      reason: 'kong',
      due,
      steps: [`${words} → ${due}`],
    }));
  });
}

function openingWorkings(view: MahjongView): Working[] {
  const dice = view.options.birds ? `${t('骰子作鸟', 'Dice as birds')} ${view.dice.join(' ')}` : '';
  return view.seats.flatMap(({ opening }, to) => {
    const fans = (opening?.fans ?? []).flatMap((fan) => {
      const dues = openingDues(view, to, fan);
      return dues ? { name: `${t(fan.name, `“${fan.nameEn}”`)} ${fan.value}`, dues } : [];
    });
    return view.seats.map((_, from) => {
      const due = fans.reduce((sum, { dues }) => sum + dues.at(-1)![from], 0);
      const steps = fans.flatMap(({ name, dues }) => [name, ...termSteps(view, dues, from)]);
      const total = fans.length > 1 && t(`共 ${due}`, `in all ${due}`);
      return { from, to, reason: 'opening', due, steps: [dice, ...steps, total || ''] };
    });
  });
}

function standingWorkings({ options, seats, result }: MahjongView): Working[] {
  const times = options.declaredDrawPay ?? 0;
  return (result?.standings ?? []).flatMap(({ seat: to, value }) => {
    const wait = t(`收方最大的叫 ${value}`, `The payee’s best wait ${value}`);
    return seats.flatMap((_, from): Working[] => [
      { from, to, reason: 'notReady', due: value, steps: [wait] },
      { from, to, reason: 'declared', due: value * times, steps: [wait, `×${times}`] },
    ]);
  });
}

/** The lines that hand on a kong's money, or pay the most that a hand can. */
function ledgerWorkings({ ledger, options: { base } }: MahjongView): Working[] {
  return ledger.flatMap(({ from, to, reason, amount }, index) => {
    const due = amount / base;
    const one = (words: string) => ({ from, to, reason, due, steps: [words] });
    if (reason === 'pig') return one(t(`按封顶赔 ${due}`, `A hand at the cap ${due}`));
    if (reason === 'refund') return one(t(`退回收过的杠分 ${due}`, `Kong money given back ${due}`));
    if (reason !== 'transfer') return [];
    const earlier = ledger.slice(0, index).filter((line) => line.reason === 'kong');
    const parts: number[] = [];
    for (let sum = 0; sum < due && earlier.length; sum += parts[0]) {
      parts.unshift(earlier.pop()!.amount / base);
    }
    const words = t('杠后点炮，转出这一杠的', 'Its kong’s takings, lost with the next discard:');
    return one(`${words} ${parts.join(' + ')}`);
  });
}

/**
 * The words for each line of the ledger; none for a win's. Every payment that the hand could have made
 * is worked out, and a line takes the first that comes to its very amount.
 */
export function sideWorkings(session: Session<MahjongView>): string[] {
  const { view, events } = session;
  const has = (reason: Payment['reason']) => view.ledger.some((line) => line.reason === reason);
  const unused = [
    ...(has('kong') ? [...allKongWorkings(session), ...mixedKongWorkings(view)] : []),
    ...(has('tally') ? tallyWorkings(view, events) : []),
    ...openingWorkings(view),
    ...standingWorkings(view),
    ...ledgerWorkings(view),
  ];
  return view.ledger.map(({ from, to, reason, amount }) => {
    if (reason === 'win') return '';
    const due = amount / view.options.base;
    const at = unused.findIndex(
      (each) => each.from === from && each.to === to && each.reason === reason && each.due === due,
    );
    const steps = at < 0 ? [byTheRules(due)] : unused.splice(at, 1)[0].steps;
    return [...steps, ...baseSteps(view)].filter(Boolean).join(t('，', ', '));
  });
}
