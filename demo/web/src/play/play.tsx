import type { BotLevel } from 'paili';
import { useEffect, useLayoutEffect, useMemo, useState } from 'preact/hooks';
import { WithGame, refusalOf } from '../games';
import { t } from '../language';
import { presetName, botName } from '../names';
import { RecordButtons } from '../replay/record-buttons';
import { keepRecord } from '../replay/records';
import { amend, go, href } from '../route';
import type { Query } from '../route';
import { TableScreen } from '../table/screen';
import { gameOf } from '../table/session';
import type { Session } from '../table/session';
import { Toggle } from '../ui/controls';
import { useQuestion } from '../ui/question';
import { LocalGame, PLAYER_SEAT } from './local-game';
import type { Pacing } from './local-game';
import { restoreGame, saveGame } from './saved-game';
import { readSetup } from './setup';

export const PAUSES = { slow: 1400, normal: 800, fast: 300 };

function readPacing({ level = 'normal', pause, seed }: Query): Pacing {
  return {
    level: level as BotLevel,
    pause: Number(pause ?? PAUSES.normal),
    seed: seed ? Number(seed) : undefined,
  };
}

function sessionOf(game: LocalGame): Session {
  const me = { name: t('我', 'You'), status: game.auto ? t('托管中', 'Auto') : undefined };
  return {
    view: game.view,
    eyes: PLAYER_SEAT,
    players: game.view.seats.map((_, seat) =>
      seat === PLAYER_SEAT ? me : { name: botName(seat) },
    ),
    events: game.events,
    lastHand: game.lastHand,
    stats: game.view.phase === 'finished' ? game.table.stats() : null,
    act: async (action) => refusalOf(gameOf(game.view), game.act(action)),
  };
}

/** The game that the address names. It is saved after every move. */
function useLocalGame(query: Query, identity: string): LocalGame {
  const [, redraw] = useState({});
  const game = useMemo(() => {
    const setup = readSetup(query);
    return new LocalGame(
      setup,
      readPacing(query),
      () => redraw({}),
      restoreGame(identity, setup.game),
    );
  }, [identity]);
  useLayoutEffect(() => () => game.stop(), [game]);
  useLayoutEffect(() => saveGame(identity, game.table, game.view), [game.view]);
  return game;
}

/** Tells a new game from the last one with the same settings. */
export const newGameId = () => Date.now().toString(36);

function LocalTable({ query }: { query: Query }) {
  const setup = readSetup(query);
  const identity = href('play', query);
  const game = useLocalGame(query, identity);
  const session = sessionOf(game);
  const [question, ask] = useQuestion();
  const { phase, handNumber, result } = game.view;
  const settledHands = result ? handNumber : handNumber - 1;
  const names = session.players.map(({ name }) => name);
  const record = useMemo(
    () =>
      settledHands > 0 && {
        ...game.table.record(),
        names,
        preset: setup.preset,
        seat: PLAYER_SEAT,
      },
    [game, settledHands],
  );
  useEffect(() => void (record && keepRecord(record)), [record]);
  const leave = () => go('');
  const askToLeave = () =>
    ask({
      title: t('离开牌桌？', 'Leave the table?'),
      text: t(
        '牌局已保存，可以在首页点“继续”接着打。',
        'The game is saved. Continue it from the first page.',
      ),
      answers: [[t('暂时离开', 'Step away'), leave]],
    });
  return (
    <TableScreen
      key={identity}
      session={session}
      title={presetName(setup.preset, setup.game)}
      onLeave={phase === 'finished' ? leave : askToLeave}
      tools={
        <Toggle label={t('托管', 'Auto-play')} on={game.auto} onChange={(on) => game.setAuto(on)} />
      }
      records={record && <RecordButtons withRecord={(use) => use(record)} />}
      afterwards={
        <button class="primary" onClick={() => amend({ id: newGameId() })}>
          {t('再来一场', 'Play again')}
        </button>
      }
    >
      {question}
    </TableScreen>
  );
}

/** Offline play against bots. */
export function Play({ query }: { query: Query }) {
  return (
    <WithGame game={readSetup(query).game}>
      <LocalTable query={query} />
    </WithGame>
  );
}
