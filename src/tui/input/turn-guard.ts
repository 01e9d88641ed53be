import type { Clock } from '../../store/clock.js';

/**
 * Milliseconds of quiet that end a bout of keys, by the kind of key. A typed number is followed
 * slowly; steering at a deliberate pace is the next player taking aim.
 */
const quietAfter = { other: 350, digit: 1000, step: 200 } as const;

export type KeyKind = keyof typeof quietAfter;

/**
 * Keeps one player's key-mashing from spending the next one's turn. Once a key is pressed out of
 * turn, no card turns until the keyboard has been still for a moment.
 */
export interface TurnGuard {
  /** Notes a key, and tells whether it belongs to such a bout. */
  holdsBack(kind: KeyKind, isOutOfTurn: boolean): boolean;
}

export function createTurnGuard(clock: Clock): TurnGuard {
  let quietAt = -Infinity;
  return {
    holdsBack(kind, isOutOfTurn) {
      const now = clock.monotonic();
      // The next player may already steer the cursor while the last one's cards are showing.
      if (now >= quietAt && (!isOutOfTurn || kind === 'step')) return false;
      quietAt = now + quietAfter[kind];
      return true;
    },
  };
}
