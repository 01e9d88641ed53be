import type { Rules } from '../engine/rules.js';
import { firstAttempts } from '../progress/daily.js';
import { type Learners, learnersAt } from '../progress/learning.js';
import { type GameSummary, type Stats, statsOf, summaryOf } from '../progress/stats.js';
import { type Tag, tagOf } from '../saves/folders.js';
import type { Library } from '../saves/library.js';
import { type GameRecord, type PlayedGame, playThrough, utcDate } from '../saves/record.js';
import type { Clock } from './clock.js';
import { type Result, resultWithProgress } from './result.js';

/** The games played so far. Nothing that a front end gets from here holds a layout. */
export interface History {
  latestUnfinished(): GameSummary | undefined;
  todaysAttempt(): GameSummary | undefined;
  recentGames(count: number): GameSummary[];
  stats(): Stats;
}

/** What the host needs besides, to set a game beside those before it. */
export interface FullHistory extends History {
  /** Makes a game count at once, though it may not have reached the disk. */
  note(record: GameRecord): void;
  /** For a daily deal: whether this is the attempt that counts. */
  dailyStatus(record: GameRecord): DailyStatus | undefined;
  learnersAt(rules: Rules): Learners;
  /** Of a game that has just ended. `capacity` is the most pairs that its deck can deal. */
  resultOf(played: PlayedGame, capacity: number): Result;
}

export type DailyStatus = 'counts' | 'repeat';

export function createHistory(library: Library, clock: Clock): FullHistory {
  let latest: GameRecord | undefined;

  /** The newest first. */
  function* games(tag?: Tag): Iterable<PlayedGame> {
    if (latest && (!tag || tag === tagOf(latest))) yield playThrough(latest);
    for (const played of library.games(tag)) {
      if (played.record.id !== latest?.id) yield played;
    }
  }

  function attemptOn(date: string): PlayedGame | undefined {
    return firstAttempts(library.games('daily'), date).get(date);
  }

  return {
    note(record) {
      latest = record;
    },

    dailyStatus({ id, deal }) {
      if (deal.kind !== 'daily') return undefined;
      const first = attemptOn(deal.seed);
      return !first || first.record.id === id ? 'counts' : 'repeat';
    },

    learnersAt: (rules) => learnersAt(rules, games('list')),
    resultOf: (played, capacity) => resultWithProgress(played, games, clock.now(), capacity),

    latestUnfinished() {
      const played = library.latestUnfinished();
      return played && summaryOf(played);
    },

    todaysAttempt() {
      const played = attemptOn(utcDate(clock.now()));
      return played && summaryOf(played);
    },

    recentGames(count) {
      const recent: GameSummary[] = [];
      for (const played of library.games()) {
        recent.push(summaryOf(played));
        if (recent.length === count) break;
      }
      return recent;
    },

    stats: () => statsOf(library.games(), clock.now()),
  };
}
