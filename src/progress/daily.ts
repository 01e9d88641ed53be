import { type GameRecord, isFinished, utcDate } from '../saves/record.js';

const day = 24 * 60 * 60 * 1000;

/** By date, the attempt that counts: the first, finished or not. */
export function firstAttempts(games: Iterable<GameRecord>): Map<string, GameRecord> {
  const attempts = new Map<string, GameRecord>();
  for (const game of games) {
    const other = attempts.get(game.deal.seed);
    if (!other || game.startedAt < other.startedAt) attempts.set(game.deal.seed, game);
  }
  return attempts;
}

/** The first attempt on that day, from daily games given newest first. Earlier days' are not read. */
export function attemptOn(time: number, games: Iterable<GameRecord>): GameRecord | undefined {
  const date = utcDate(time);
  let first: GameRecord | undefined;
  for (const game of games) {
    if (game.deal.seed < date) break;
    if (game.deal.seed === date) first = game;
  }
  return first;
}

/** Days in a row whose first attempt was finished. Today's may still be to come. */
export function streakOf(attempts: ReadonlyMap<string, GameRecord>, now: number): number {
  const isDone = (time: number): boolean => {
    const attempt = attempts.get(utcDate(time));
    return attempt !== undefined && isFinished(attempt);
  };
  let streak = 0;
  for (let time = isDone(now) ? now : now - day; isDone(time); time -= day) streak++;
  return streak;
}
