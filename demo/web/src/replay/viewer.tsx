import type { ComponentChildren } from 'preact';
import { useEffect, useMemo, useState } from 'preact/hooks';
import { sinceDeal } from '../../../client/hands';
import { say, t } from '../language';
import { GAME_NAMES, presetName } from '../names';
import { TableScreen } from '../table/screen';
import type { Player, View } from '../table/session';
import { Toggle } from '../ui/controls';
import { openRecord, startOfHand } from './records';
import type { GameRecord, Recording } from './records';
import './viewer.css';

const STEP_TIME = 900;
const SPEEDS = [0.5, 1, 2, 4, 8];

export function titleOf({ preset, game }: GameRecord): string {
  return preset ? presetName(String(preset), game) : say(GAME_NAMES[game]);
}

function playersOf({ names }: GameRecord, view: View): Player[] {
  return view.seats.map((_, seat) => ({
    name: String(names?.[seat] || t(`${seat + 1} 号位`, `Seat ${seat + 1}`)),
  }));
}

/** A replay sees every hand. This turns the others face down until the hand is settled. */
function throughEyes(view: View, eyes: number): View {
  if (view.result) return view;
  const seats = view.seats.map((each, seat) => {
    if (seat === eyes || ('shown' in each && each.shown)) return each;
    if (!('melds' in each)) return { ...each, hand: undefined };
    const melds = each.melds.map((meld) =>
      meld.kind === 'concealed' ? { ...meld, tiles: [] } : meld,
    );
    return { ...each, melds, hand: undefined };
  });
  return { ...view, seats } as View;
}

function usePlayback(length: number) {
  const [step, setStep] = useState(0);
  const [wanted, setWanted] = useState(true);
  const [speed, setSpeed] = useState(1);
  const playing = wanted && step < length;
  useEffect(() => {
    if (!playing) return;
    const timer = setTimeout(
      () => setStep((now) => (now === step ? step + 1 : now)),
      STEP_TIME / speed,
    );
    return () => clearTimeout(timer);
  }, [playing, step, speed]);
  function seek(to: number) {
    setWanted(false);
    setStep(to);
  }
  function toggle() {
    if (step === length) setStep(0);
    setWanted(!playing);
  }
  return { length, step, playing, speed, setSpeed, seek, toggle };
}

function Transport({
  length,
  step,
  playing,
  speed,
  setSpeed,
  seek,
  toggle,
}: ReturnType<typeof usePlayback>) {
  return (
    <>
      <button
        aria-label={t('上一步', 'Step back')}
        disabled={step === 0}
        onClick={() => seek(step - 1)}
      >
        ‹
      </button>
      <button class="primary" onClick={toggle}>
        {playing ? t('暂停', 'Pause') : t('播放', 'Play')}
      </button>
      <button
        aria-label={t('下一步', 'Step forward')}
        disabled={step === length}
        onClick={() => seek(step + 1)}
      >
        ›
      </button>
      <input
        type="range"
        aria-label={t('进度', 'Position')}
        max={length}
        value={step}
        onInput={(event) => seek(event.currentTarget.valueAsNumber)}
      />
      <output>
        {step}/{length}
      </output>
      <select
        aria-label={t('速度', 'Speed')}
        value={speed}
        onChange={(event) => setSpeed(Number(event.currentTarget.value))}
      >
        {SPEEDS.map((each) => (
          <option value={each}>{each}×</option>
        ))}
      </select>
    </>
  );
}

function HandPicker({
  recording,
  shown,
  onSeek,
}: {
  recording: Recording;
  shown: number;
  onSeek(step: number): void;
}) {
  const numbers = useMemo(() => {
    const [first, last] = [0, recording.length].map((step) => recording.at(step).handNumber);
    return Array.from({ length: last - first + 1 }, (_, index) => first + index);
  }, [recording]);
  if (numbers.length < 2) return null;
  return (
    <select
      aria-label={t('跳到某一局', 'Jump to a hand')}
      value={shown}
      onChange={(event) => onSeek(startOfHand(recording, Number(event.currentTarget.value)))}
    >
      {numbers.map((number) => (
        <option value={number}>{t(`第 ${number} 局`, `Hand ${number}`)}</option>
      ))}
    </select>
  );
}

/** A file may say anything of its seat. */
function ownSeat({ seat }: GameRecord, { seats }: View): number {
  return Math.max(
    0,
    seats.findIndex((_, each) => each === seat),
  );
}

interface ViewerProps {
  record: GameRecord;
  onLeave(): void;
  banner?: ComponentChildren;
}

export function Viewer({ record, onLeave, banner }: ViewerProps) {
  const recording = useMemo(() => openRecord(record), [record]);
  const playback = usePlayback(recording.length);
  const [eyes, setEyes] = useState(() => ownSeat(record, recording.at(0)));
  const [allHands, setAllHands] = useState(true);
  const whole = recording.at(playback.step);
  const players = playersOf(record, whole);
  const view = allHands ? whole : throughEyes(whole, eyes);
  const events = sinceDeal(record.events.slice(0, view.seq - record.events[0].seq + 1));
  return (
    <TableScreen
      session={{ view, eyes, players, events, act: async () => null }}
      title={titleOf(record)}
      onLeave={onLeave}
      banner={banner}
      holdBill={playback.step < recording.length}
    >
      <div class="transport">
        <Transport {...playback} />
        <HandPicker recording={recording} shown={view.handNumber} onSeek={playback.seek} />
        <select
          aria-label={t('视角', 'Through the eyes of')}
          value={eyes}
          onChange={(event) => setEyes(Number(event.currentTarget.value))}
        >
          {players.map(({ name }, seat) => (
            <option value={seat}>{name}</option>
          ))}
        </select>
        <Toggle label={t('全部明牌', 'All hands')} on={allHands} onChange={setAllHands} />
      </div>
    </TableScreen>
  );
}
