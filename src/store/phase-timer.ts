import { clamp } from '../arrays.js';
import type { Place } from '../engine/view.js';
import { type Cancel, type Clock, createStopwatch } from '../system/clock.js';
import type { BoardState } from './board-state.js';
import { delays, turningFrames } from './pace.js';

/** What a screen shows of time passing within a phase. */
export type Motion = Pick<BoardState, 'countdown' | 'turning'>;

interface PhaseTiming {
  /** Milliseconds until the game moves on by itself. */
  readonly wait: number;
  /** Two cards are showing. Their wait begins once they have turned over. */
  readonly isReveal: boolean;
  /** How the cards lay before, where some are to be seen turning. */
  readonly before?: readonly Place[] | undefined;
}

/** A game's stopwatch and its one timer. It knows when things happen, and never what. */
interface PhaseTimer {
  /** The playing time in milliseconds. */
  now(): number;
  /** Puts the playing time back to nought. A phase must begin next. */
  reset(): void;
  begin(phase: PhaseTiming): void;
  /** Gives the phase this much longer, counted from now. */
  extend(milliseconds: number): void;
  /** Ends a reveal once its cards have been up for this long. */
  limitReveal(milliseconds: number): void;
  skipTurning(): void;
  isDue(): boolean;
  motion(): Motion;
  /** Runs the stopwatch, and calls `onTick` once: when the phase is due or there is news to draw. */
  run(onTick?: () => void): void;
  stop(): void;
}

const second = 1000;
const countdownStep = 100;

export function createPhaseTimer(clock: Clock, elapsed: number, isAnimated: boolean): PhaseTimer {
  const stopwatch = createStopwatch(clock, elapsed);
  const turningTime = isAnimated ? turningFrames * delays.turningFrame : 0;
  let before: readonly Place[] | undefined;
  let isCountingDown = false;
  let beganAt = elapsed;
  let dueAt = Infinity;
  let cancelTimer: Cancel | undefined;

  function countdown(): Motion['countdown'] {
    if (!isCountingDown) return undefined;
    const of = Math.ceil((dueAt - beganAt - turningTime) / countdownStep);
    const left = Math.ceil((dueAt - stopwatch.read()) / countdownStep);
    return { left: clamp(left, 0, of), of };
  }

  function turning(): Motion['turning'] {
    const age = stopwatch.read() - beganAt;
    if (!before || age >= turningTime) return undefined;
    return { from: before, frame: Math.floor(age / delays.turningFrame) };
  }

  function untilNextFrame(): number {
    const now = stopwatch.read();
    if (turning()) return delays.turningFrame - ((now - beganAt) % delays.turningFrame);
    return isCountingDown ? countdownStep : second - (now % second);
  }

  return {
    now: () => stopwatch.read(),
    reset: () => stopwatch.reset(),
    begin(phase) {
      before = phase.before;
      isCountingDown = phase.isReveal && Number.isFinite(phase.wait);
      beganAt = stopwatch.read();
      dueAt = beganAt + phase.wait + (phase.isReveal ? turningTime : 0);
    },
    extend(milliseconds) {
      dueAt = stopwatch.read() + milliseconds;
    },
    limitReveal(milliseconds) {
      dueAt = beganAt + turningTime + milliseconds;
    },
    skipTurning() {
      before = undefined;
    },
    isDue: () => stopwatch.read() >= dueAt,
    motion: () => ({ countdown: countdown(), turning: turning() }),
    run(onTick) {
      cancelTimer?.();
      stopwatch.setRunning(true);
      const wait = clamp(dueAt - stopwatch.read(), 0, untilNextFrame());
      cancelTimer = onTick && clock.after(wait, onTick);
    },
    stop() {
      cancelTimer?.();
      stopwatch.setRunning(false);
    },
  };
}
