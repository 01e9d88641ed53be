import { createStore } from 'zustand/vanilla';
import { at, clamp } from '../arrays.js';
import type { ReadonlyStore } from '../readonly-store.js';
import type { PlayedGame } from '../saves/record.js';
import { type JudgedTry, reviewOf } from '../strategy/review.js';
import type { Cancel, Clock } from '../system/clock.js';
import { type BoardState, facesInPlay, positionShown } from './board-state.js';

interface ReplayState extends BoardState {
  /** The flips shown so far, out of `flips`. */
  readonly flip: number;
  readonly flips: number;
  /** The try whose two cards are showing. */
  readonly judged: JudgedTry | undefined;
  readonly playing: boolean;
  goTo(flip: number): void;
  setPlaying(playing: boolean): void;
}

export type ReplayStore = ReadonlyStore<ReplayState>;

/** Milliseconds for which a replay that plays by itself rests on each kind of step. */
const rests = { firstCard: 600, secondCard: 1200, remark: 2500 } as const;

function restOn(judged: JudgedTry | undefined): number {
  if (!judged) return rests.firstCard;
  const hasRemark = judged.verdict === 'slip' || judged.seenCardGain > 0;
  return hasRemark ? rests.remark : rests.secondCard;
}

export function createReplayStore({ record, positions }: PlayedGame, clock: Clock): ReplayStore {
  const { actions } = record;
  const { tries } = reviewOf(positions);
  const actionsUpToFlip = [
    0,
    ...actions.flatMap(({ type }, index) => (type === 'flip' ? [index + 1] : [])),
  ];
  const flips = actionsUpToFlip.length - 1;
  let cancelTimer: Cancel | undefined;

  function frame(
    flip: number,
  ): ReturnType<typeof positionShown> &
    Pick<ReplayState, 'flip' | 'cursor' | 'seconds' | 'judged'> {
    const count = at(actionsUpToFlip, flip);
    const last = actions[count - 1];
    const shown = positionShown(at(positions, count));
    const { view } = shown;
    const judged = view.phase.kind === 'revealing' ? tries[view.tries - 1] : undefined;
    const missed = judged?.verdict === 'slip' ? judged.chance : undefined;
    return {
      ...shown,
      hint: missed
        ? missed.map(({ place }) => place).filter((place) => view.places[place]?.kind === 'down')
        : shown.hint,
      flip,
      cursor: last?.type === 'flip' ? last.place : undefined,
      seconds: Math.floor((last?.at ?? 0) / 1000),
      judged,
    };
  }

  return createStore<ReplayState>((set, get) => {
    function show(flip: number, playing: boolean): void {
      cancelTimer?.();
      set({ ...frame(clamp(flip, 0, flips)), playing: playing && flip < flips });
      if (!get().playing) return;
      cancelTimer = clock.after(restOn(get().judged), () => show(flip + 1, true));
    }
    return {
      ...frame(0),
      flips,
      inPlay: facesInPlay(record),
      isAnimated: false,
      turning: undefined,
      countdown: undefined,
      playing: false,
      goTo: (flip) => show(flip, false),
      setPlaying: (playing) => show(playing && get().flip === flips ? 0 : get().flip, playing),
    };
  });
}
