/** An online room once it has dealt. */
import { useState } from 'preact/hooks';
import type { SeatInfo } from '../../../client';
import { t } from '../language';
import { botName, presetName } from '../names';
import { RecordButtons } from '../replay/record-buttons';
import { keepRecord } from '../replay/records';
import type { GameRecord } from '../replay/records';
import { Viewer } from '../replay/viewer';
import { Countdown } from '../table/plate';
import { TableScreen } from '../table/screen';
import type { Player, Session, View } from '../table/session';
import { Toggle } from '../ui/controls';
import { useQuestion } from '../ui/question';
import { reasonOf, useRequests } from './client';
import type { RoomProps } from './client';
import { fetchRecord } from './history';
import { dissolveQuestion, holdsSeat, leaveQuestion } from './leaving';

function playerOf(sitter: SeatInfo | null, seat: number): Player {
  if (!sitter || sitter.bot) return { name: botName(seat) };
  if (!sitter.online) return { name: sitter.name, status: t('离线', 'Offline') };
  return { name: sitter.name, status: sitter.auto ? t('托管中', 'Auto') : undefined };
}

function Vote({
  room,
  state,
  players,
  onVote,
}: RoomProps & { players: Player[]; onVote(agree: boolean): void }) {
  if (!room.vote || room.stage !== 'playing') return null;
  const { by, agreed } = room.vote;
  const { name } = players[by];
  return (
    <div class="banner" role="alertdialog" aria-label={t('解散投票', 'Vote to dissolve')}>
      {state.voteDeadline && <Countdown deadline={state.voteDeadline} />}
      {t(
        `${name} 申请解散，${agreed.length} 人同意`,
        `${name} asks to dissolve the room. In favour: ${agreed.length}`,
      )}
      <small class="muted">{t('到时不表态算同意', 'No answer in time counts as agreeing.')}</small>
      {state.seat !== null && (
        <button onClick={() => onVote(false)}>{t('继续打', 'Play on')}</button>
      )}
      {state.seat !== null && !agreed.includes(state.seat) && (
        <button class="primary" onClick={() => onVote(true)}>
          {t('同意', 'Agree')}
        </button>
      )}
    </div>
  );
}

/** A replay that keeps the seat: the room goes on behind it, and calls the player back. */
function ReplayInRoom({
  record,
  wanted,
  onLeave,
}: {
  record: GameRecord;
  wanted: boolean;
  onLeave(): void;
}) {
  const banner = wanted && (
    <div class="banner" role="status">
      {t('牌桌在等你', 'The table is waiting for you')}
      <button class="primary" onClick={onLeave}>
        {t('回到牌桌', 'Back to the table')}
      </button>
    </div>
  );
  return <Viewer record={record} banner={banner} onLeave={onLeave} />;
}

export function OnlineTable(props: RoomProps & { view: View }) {
  const { client, state, room, view, onLeave } = props;
  const [question, ask] = useQuestion();
  const [replayed, setReplayed] = useState<GameRecord | null>(null);
  const [refusal, watch] = useRequests();
  const players = room.seats.map(playerOf);
  const me = state.seat === null ? null : room.seats[state.seat];
  const session: Session = {
    view,
    players,
    eyes: state.seat ?? 0,
    deadline: state.deadline,
    events: state.events,
    lastHand: state.lastHand,
    stats: state.stats,
    pending: state.pending !== null,
    act: (action) => client.act(action).then((outcome) => reasonOf(outcome, room.game)),
  };
  const tools = me && room.stage === 'playing' && (
    <>
      <Toggle
        label={t('托管', 'Auto-play')}
        on={me.auto}
        onChange={(on) => watch(client.setAuto(on))}
      />
      <button onClick={() => ask(dissolveQuestion(props, () => watch(client.vote(true))))}>
        {t('解散', 'Dissolve')}
      </button>
    </>
  );
  const summary = { ...room, seat: session.eyes, names: players.map(({ name }) => name) };
  const records = me && state.stats && (
    <RecordButtons
      withRecord={(use) => watch(fetchRecord(client, summary, use))}
      onWatch={(record) => (keepRecord(record), setReplayed(record))}
    />
  );
  const afterwards = (
    <button class="primary" onClick={onLeave}>
      {t('返回大厅', 'Back to the lobby')}
    </button>
  );
  if (replayed) {
    const wanted = room.stage === 'playing' && (room.vote !== null || (view.asked && !view.result));
    return <ReplayInRoom record={replayed} wanted={wanted} onLeave={() => setReplayed(null)} />;
  }
  return (
    <TableScreen
      session={session}
      title={presetName(room.preset, room.game)}
      subtitle={me ? room.code : t(`观战 ${room.code}`, `Watching ${room.code}`)}
      notice={refusal}
      banner={<Vote {...props} players={players} onVote={(agree) => watch(client.vote(agree))} />}
      onLeave={holdsSeat(props) ? () => ask(leaveQuestion(props)) : onLeave}
      tools={tools}
      records={records}
      afterwards={afterwards}
    >
      {question}
      {state.status === 'reconnecting' && (
        <div class="banner" role="status">
          {t('连接断开，正在重连…', 'Reconnecting…')}
        </div>
      )}
    </TableScreen>
  );
}
