import { limits, type Mode, presets } from '../config.js';
import { Problem } from '../problem.js';
import { quoted } from '../text/safe-text.js';
import { numberedSeats, type Seat } from './seats.js';
import type { Size } from './size.js';

/** Seconds for which two turned cards stay up, or until a key is pressed. */
export type Reveal = number | 'key';

/** What the players agree on before a game. Nothing here is secret. */
export interface Rules {
  readonly mode: Mode;
  readonly size: Size;
  readonly seats: readonly Seat[];
  readonly goAgain: boolean;
  readonly reveal: Reveal;
}

export function presetRules(mode: Mode): Rules {
  const { size, players } = presets[mode];
  return { mode, size, seats: numberedSeats(players), goAgain: false, reveal: 1.5 };
}

export function isSolo({ seats }: Rules): boolean {
  return seats.length === 1;
}

export function parseReveal(text: string): Reveal {
  const word = text.trim().toLowerCase();
  if (word === 'key') return 'key';
  if (/^(\d+\.?\d*|\.\d+)$/.test(word) && Number(word) <= limits.revealSeconds) return Number(word);
  throw new Problem(
    'usage',
    `${quoted(text)} is not a reveal time. Give 0 to ${limits.revealSeconds} seconds, or "key".`,
  );
}
