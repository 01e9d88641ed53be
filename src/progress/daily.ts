import { triesOf } from '../engine/game.js';
import { dayLength, type PlayedGame, utcDate } from '../saves/record.js';

/** By date, the attempt that counts: the one whose first card was turned first, finished or not. */
export type Attempts = Map<string, PlayedGame>;

export function noteAttempt(attempts: Attempts, played: PlayedGame): void {
  const { deal, startedAt } = played.record;
  const other = attempts.get(deal.seed);
  if (!other || startedAt < other.record.startedAt) attempts.set(deal.seed, played);
}

/** From daily games given newest first. Those begun before the date `since` are not read. */
export function firstAttempts(games: Iterable<PlayedGame>, since = ''): Attempts {
  const attempts: Attempts = new Map();
  for (const played of games) {
    if (utcDate(played.record.startedAt) < since) break;
    noteAttempt(attempts, played);
  }
  return attempts;
}

export interface DailyProgress {
  readonly today: string;
  /** Days in a row whose first attempt was finished. Today's may still be to come. */
  readonly streak: number;
  readonly bestStreak: number;
  /** By date: the tries of each first attempt that was finished. */
  readonly tries: ReadonlyMap<string, number>;
}

export function dailyProgress(attempts: Attempts, now: number): DailyProgress {
  const finished = [...attempts]
    .filter(([, { isFinished }]) => isFinished)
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
    tries: new Map(finished.map(([date, { game }]) => [date, triesOf(game)])),
  };
}
