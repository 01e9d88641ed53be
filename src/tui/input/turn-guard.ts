import type { Clock } from '../../store/clock.js';
import type { Key } from '../terminal/key-decoder.js';

/** Milliseconds of quiet that end a bout of keys. A typed number is followed more slowly. */
const quiet = { afterKey: 350, afterDigit: 1000 } as const;

/**
 * Keeps one player's key-mashing from spending the next one's turn. Once a key is pressed out of
 * turn, no card turns until the keyboard has been still for a moment.
 */
export interface TurnGuard {
  /** Notes a key, and tells whether it belongs to such a bout. */
  holdsBack(key: Key, isOutOfTurn: boolean): boolean;
}

export function createTurnGuard(clock: Clock): TurnGuard {
  let quietAt = -Infinity;
  return {
    holdsBack(key, isOutOfTurn) {
      const now = clock.monotonic();
      if (!isOutOfTurn && now >= quietAt) return false;
      quietAt = now + (/^\d$/.test(key.name) ? quiet.afterDigit : quiet.afterKey);
      return true;
    },
  };
}
