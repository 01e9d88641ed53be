import type { Clock } from '../system/clock.js';
import { delays } from './pace.js';

/** Tells a key that was held or doubled from the same key pressed again on purpose. */
interface RepeatGuard<Key> {
  /** This key has just done something that must be seen before it acts again. */
  note(key: Key): void;
  isRepeat(key: Key): boolean;
  forget(): void;
}

export function createRepeatGuard<Key>(clock: Clock): RepeatGuard<Key> {
  let held: { readonly key: Key; until: number } | undefined;
  return {
    note(key) {
      held = { key, until: clock.monotonic() + delays.firstRepeat };
    },
    isRepeat(key) {
      const now = clock.monotonic();
      if (held?.key !== key || now >= held.until) return false;
      held.until = Math.max(held.until, now + delays.nextRepeat);
      return true;
    },
    forget() {
      held = undefined;
    },
  };
}
