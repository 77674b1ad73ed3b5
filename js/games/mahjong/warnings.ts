/** Words what the core finds pointless in a rule set. */
import type { CompiledRules } from '../../engine/rules';
import { decode } from '../../wire/schema';
import type { MahjongEngine } from './engine';
import { nameFanIn } from './fans';
import { MjIdleOptionNames, MjShapeNames, MjWarningsWire } from './schemas.generated';
import type {
  MahjongIdleOption,
  MahjongScoreOptions,
  MahjongWarning,
  MahjongWarningKind,
} from './types.generated';

const WORDING: Record<Exclude<MahjongWarningKind, 'optionIsIdle'>, string> = {
  fanLacksShape:
    'fan #% never counts, since its shape is off or does not fit the hand: see options such as sevenPairs and handSize',
  fanNeverHolds: 'fan #% never counts, since no hand of this game meets its conditions',
  fanZeroesProduct:
    "fan #% is worth 0 and multiplies, as under combine: 'product', so a win with it is worth nothing",
  requirementNeverHolds: 'no hand of this game meets winRequires[%]',
  shapeDoesNotFit:
    '% does nothing here: eightPairs needs a handSize of 16, sevenPairs needs 13, and knitted and scattered need 13 and three suits',
  minimumAboveCap: 'minValue is above the most that a hand can be worth, so nobody can win',
};

const NEEDED_BY: Record<MahjongIdleOption, string> = {
  declaring: 'readyLock',
  exchangeTo: 'exchange',
  turnedWild: 'wildFlip',
  turnedBonus: 'wildFlip',
  whiteStandsIn: 'wildFlip',
  layWilds: 'wilds or wildFlip',
  wildFreezes: 'wilds or wildFlip',
  wildDiscardBarsWin: 'wilds or wildFlip',
  bonusByChoice: 'bonusTiles or turnedBonus',
  robFlower: 'flowersWin',
  discardLiftsPass: 'passedWin',
  sparePigs: 'checkPigs',
  liableFor: 'liability',
};

function wordsFor({ kind, subject }: MahjongWarning): string {
  if (kind === 'optionIsIdle') {
    const option = MjIdleOptionNames[subject];
    return `${option} does nothing without ${NEEDED_BY[option]}`;
  }
  const name = kind === 'shapeDoesNotFit' ? MjShapeNames[subject] : String(subject);
  return WORDING[kind].replace('%', name);
}

export function warningsOf(
  engine: MahjongEngine,
  rules: CompiledRules<MahjongScoreOptions>,
): readonly string[] {
  rules.activate();
  engine.check(engine.wasm.private_mahjong_warnings(engine.rules));
  return Object.freeze(
    decode(MjWarningsWire, engine.instance.output).map((warning) =>
      nameFanIn(wordsFor(warning), rules.whole),
    ),
  );
}
