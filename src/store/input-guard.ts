import type { PlaceIndex } from '../engine/size.js';
import type { Clock } from '../system/clock.js';
import { delays } from './pace.js';
import { createRepeatGuard } from './repeat-guard.js';

/**
 * Milliseconds of quiet that end a bout of keys, by the kind of key. A typed number is followed
 * slowly; steering at a deliberate pace is the next player taking aim.
 */
const quietAfter = { other: 350, digit: 1000, step: 200 } as const;

export type KeyKind = keyof typeof quietAfter;

/** Tells keys that were meant from those that were mashed or held down. */
interface InputGuard {
  /**
   * Notes a key. Once one is pressed out of turn, all are held back until the keyboard has been
   * still for a moment, so that one player cannot spend the next one's turn.
   */
  holdsBack(kind: KeyKind, isOutOfTurn: boolean): boolean;
  noteSecondCard(place: PlaceIndex): void;
  /** Whether a flip here is only the key that turned that second card, repeating. */
  isRepeat(place: PlaceIndex): boolean;
  noteGameOver(): void;
  /** Whether a key is meant for the result, and is not left over from playing the last pair. */
  hasSeenResult(): boolean;
}

export function createInputGuard(clock: Clock): InputGuard {
  let blockedUntil = -Infinity;
  const repeats = createRepeatGuard<PlaceIndex>(clock);
  let resultSeenAt = -Infinity;
  return {
    holdsBack(kind, isOutOfTurn) {
      const now = clock.monotonic();
      repeats.forget();
      // The next player may already steer the cursor while the last one's cards are showing.
      const isAllowed = !isOutOfTurn || kind === 'step';
      if (isAllowed && now >= blockedUntil) return false;
      blockedUntil = now + quietAfter[kind];
      return true;
    },
    noteSecondCard: (place) => repeats.note(place),
    isRepeat: (place) => repeats.isRepeat(place),
    noteGameOver() {
      resultSeenAt = clock.monotonic() + delays.resultGuard;
    },
    hasSeenResult() {
      const now = clock.monotonic();
      if (now >= resultSeenAt) return true;
      resultSeenAt = Math.max(resultSeenAt, now + delays.nextRepeat);
      return false;
    },
  };
}

/** Lines from a pipe, or typed where nothing is timed, are all meant. */
export const noGuard: InputGuard = {
  holdsBack: (_, isOutOfTurn) => isOutOfTurn,
  noteSecondCard: () => undefined,
  isRepeat: () => false,
  noteGameOver: () => undefined,
  hasSeenResult: () => true,
};
