import { dayLength, utcDate } from '../system/dates.js';
import type { GameSummary } from './summary.js';

/** By date, the attempt that counts: the one whose first card was turned first, finished or not. */
type Attempts = Map<string, GameSummary>;

/** From daily games given newest first. Those begun before the date `since` are not read. */
export function firstAttempts(games: Iterable<GameSummary>, since = ''): Attempts {
  const attempts: Attempts = new Map();
  for (const game of games) {
    const { date, startedAt } = game;
    if (utcDate(startedAt) < since) break;
    if (!date) continue;
    const other = attempts.get(date);
    if (!other || startedAt < other.startedAt) attempts.set(date, game);
  }
  return attempts;
}

/** Of daily games given newest first, those since the last day on which none was begun. */
export function* sinceLastGap(games: Iterable<GameSummary>, now: number): Iterable<GameSummary> {
  let laterDay = Date.parse(utcDate(now));
  for (const game of games) {
    const day = Date.parse(game.date ?? '');
    if (laterDay - day > dayLength) return;
    laterDay = Math.min(laterDay, day);
    yield game;
  }
}

export interface DailyProgress {
  readonly today: string;
  /** Days in a row whose first attempt was finished. Today's may still be to come. */
  readonly streak: number;
  readonly bestStreak: number;
  /** By date: each first attempt that was finished. */
  readonly days: ReadonlyMap<string, Pick<GameSummary, 'tries' | 'isFlawless'>>;
}

export function dailyProgress(attempts: Attempts, now: number): DailyProgress {
  const finished = [...attempts]
    .filter(([, { outcome }]) => outcome)
    .sort(([a], [b]) => (a < b ? -1 : 1));
  const streaks = new Map<number, number>();
  let bestStreak = 0;
  for (const [date] of finished) {
    const day = Date.parse(date);
    const streak = 1 + (streaks.get(day - dayLength) ?? 0);
    streaks.set(day, streak);
    bestStreak = Math.max(bestStreak, streak);
  }
  const today = utcDate(now);
  const midnight = Date.parse(today);
  return {
    today,
    streak: streaks.get(midnight) ?? streaks.get(midnight - dayLength) ?? 0,
    bestStreak,
    days: new Map(finished),
  };
}
