import type { Deck } from '../decks/deck.js';
import {
  everyListOf,
  listContents,
  listProgress,
  type ListProgress,
} from '../learning/standing.js';
import { createWordBook, type WordBook, type WordSources } from '../learning/word-book.js';
import { once } from '../once.js';
import { type Tag, tagOf } from '../saves/folders.js';
import type { Library } from '../saves/game-files.js';
import { type GameRecord, type PlayedGame, playThrough, utcDate } from '../saves/record.js';
import { beatenBest, nextStep } from '../stats/advance.js';
import { type Attempts, dailyProgress, firstAttempts, sinceLastGap } from '../stats/daily.js';
import { type Digest, digestOf } from '../stats/digest.js';
import { eveningOf } from '../stats/evening.js';
import { type Stats, statsOf } from '../stats/stats.js';
import { type GameSummary, summaryOf } from '../stats/summary.js';
import type { Clock } from '../system/clock.js';
import { type Result, resultOf } from './result.js';

/** The games played so far. Nothing that a front end gets from here holds a layout. */
export interface History {
  latestUnfinished(): GameSummary | undefined;
  todaysAttempt(): GameSummary | undefined;
  streak(): number;
  recentGames(count: number): GameSummary[];
  stats(): Promise<Stats>;
  readonly words: WordBook;
}

/** What the host needs besides, to set a game beside those before it. */
export interface FullHistory extends History {
  /** Makes a game count at once, though it may not have reached the disk. */
  note(record: GameRecord): void;
  /** For a game that is left unfinished: it may go on in another window, so the disk knows best. */
  forget(id: string): void;
  /** For a daily deal: whether this is the attempt that counts. */
  dailyStatus(record: GameRecord): DailyStatus | undefined;
  /** The games that the same players had just before this one. */
  eveningBefore(record: GameRecord): GameSummary[];
  /** Of a game that has just ended. */
  resultOf(played: PlayedGame, deck: Deck): Result;
}

export type DailyStatus = 'counts' | 'repeat';

interface Noted {
  readonly record: GameRecord;
  readonly digest: () => Digest;
}

/** Puts this run's games among the saved ones, which are the newest first, in place of their copies. */
function* merged(noted: readonly Digest[], saved: Iterable<Digest>): Iterable<Digest> {
  const waiting = noted.toSorted((a, b) => (a.id < b.id ? -1 : 1));
  const ids = new Set(noted.map(({ id }) => id));
  for (const game of saved) {
    const older = waiting.findLastIndex(({ id }) => id < game.id);
    yield* waiting.splice(older + 1).reverse();
    if (!ids.has(game.id)) yield game;
  }
  yield* waiting.reverse();
}

/** `remembersEvenings`: a tally goes on from earlier runs, which a program on a pipe would not expect. */
export function createHistory(
  library: Library,
  clock: Clock,
  remembersEvenings: boolean,
  wordSources: Omit<WordSources, 'lessons'>,
): FullHistory {
  const savedGames = library.digests(digestOf);
  /** By ID: the game being played, and those finished in this run. */
  const noted = new Map<string, Noted>();

  function thisRun(tag?: Tag): Digest[] {
    const wanted = [...noted.values()].filter(({ record }) => !tag || tag === tagOf(record));
    return wanted.map(({ digest }) => digest());
  }

  /** The newest first. Nothing is read until it is reached. */
  function* games(tag?: Tag): Iterable<Digest> {
    yield* merged(thisRun(tag), savedGames(tag));
  }

  const attemptOn = (date: string): Digest | undefined =>
    firstAttempts(games('daily'), date).get(date);

  const words = createWordBook({
    ...wordSources,
    lessons: () => [...games('list')].flatMap((game) => game.lessons),
  });

  function listsAfter({ setup, deck: label }: GameRecord, deck: Deck): ListProgress[] {
    if (label.source !== 'file') return [];
    const people = words.learnersAt(setup.rules).filter((learner) => learner !== undefined);
    const file = deck.words && listContents(label.name, deck.words);
    if (file) return people.map((learner) => listProgress(learner, file));
    // A game has been resumed whose file has gone.
    const fromSaves = people.flatMap((learner) => everyListOf(learner, []));
    return fromSaves.filter(({ name }) => name === label.name);
  }

  function dailyPart(result: Result, attempts: Attempts): Result['daily'] {
    const { id } = attempts.get(result.date ?? '') ?? result;
    const record = noted.get(id)?.record;
    const counted = record ? playThrough(record) : library.find(id);
    return { ...dailyProgress(attempts, clock.now()), counted: resultOf(counted) };
  }

  function resultWithProgress(played: PlayedGame, deck: Deck): Result {
    const result = resultOf(played);
    const game = digestOf(played);
    const attempts = once(() => firstAttempts(games('daily')));
    const counts = ({ id, date }: Digest): boolean => !date || attempts().get(date)?.id === id;
    return {
      ...result,
      beatenBest: beatenBest(game, games(), counts),
      next: nextStep(game, games(), deck.capacity),
      lists: listsAfter(played.record, deck),
      daily: result.date ? dailyPart(result, attempts()) : undefined,
    };
  }

  return {
    note(record) {
      noted.set(record.id, { record, digest: once(() => digestOf(playThrough(record))) });
    },

    forget: (id) => void noted.delete(id),

    dailyStatus({ id, deal }) {
      if (deal.kind !== 'daily') return undefined;
      const first = attemptOn(deal.seed);
      return !first || first.id === id ? 'counts' : 'repeat';
    },

    eveningBefore({ id, startedAt, setup }) {
      const earlier = remembersEvenings ? games() : merged(thisRun(), []);
      return eveningOf(setup.rules, startedAt, earlier).filter((game) => game.id !== id);
    },

    words,
    resultOf: resultWithProgress,

    latestUnfinished() {
      const played = library.latestUnfinished();
      return played && summaryOf(played);
    },

    todaysAttempt: () => attemptOn(utcDate(clock.now())),

    streak() {
      const now = clock.now();
      return dailyProgress(firstAttempts(sinceLastGap(games('daily'), now)), now).streak;
    },

    recentGames(count) {
      const recent: GameSummary[] = [];
      for (const played of library.games()) {
        recent.push(summaryOf(played));
        if (recent.length === count) break;
      }
      return recent;
    },

    stats: async () => statsOf(library.games(), clock.now(), await words.everyList()),
  };
}
