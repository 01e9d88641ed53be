import { builtInDeck } from '../decks/built-in.js';
import type { Deck } from '../decks/deck.js';
import type { Pair } from '../engine/deal.js';
import type { Rules } from '../engine/rules.js';
import { firstPerson, isNamed, personKey } from '../engine/seats.js';
import { Problem } from '../problem.js';
import type { NextStep } from '../progress/bests.js';
import { firstAttempts } from '../progress/daily.js';
import { isNewTo, learnersAt, practiceOrder } from '../progress/learning.js';
import { type GameSummary, type Stats, statsOf, summaryOf } from '../progress/stats.js';
import { createAutosave } from '../saves/autosave.js';
import { createClaims } from '../saves/claims.js';
import { tagOf } from '../saves/folders.js';
import { createLibrary } from '../saves/library.js';
import type { Notices } from '../saves/notices.js';
import {
  type GameRecord,
  type PlayedGame,
  playThrough,
  recordId,
  utcDate,
} from '../saves/record.js';
import { createPreferences, type Preferences } from '../saves/settings.js';
import { safeLine } from '../text/safe-text.js';
import { facesInPlay } from './board-state.js';
import type { Clock } from './clock.js';
import { dailyPlan, dealGame, deckOf, type Plan, planAfter } from './dealer.js';
import { createGameStore, type GameStore } from './game-store.js';
import type { Pace } from './pace.js';
import { createReplayStore, type ReplayStore } from './replay-store.js';
import { type History, type Result, resultOf, resultWithProgress } from './result.js';
import { createSitting } from './sitting.js';

/** One game that is being played. */
export interface Round {
  readonly store: GameStore;
  readonly isFirst: boolean;
  /** In debug mode alone. */
  readonly seed: string | undefined;
  /** A word list's pairs that someone here has never met, in alphabetical order. */
  readonly newPairs: readonly Pair[];
  /** For a daily deal: whether this is the attempt that counts. */
  daily(): 'counts' | 'repeat' | undefined;
  /** By seat, from the second game of a sitting on. */
  wins(): readonly number[] | undefined;
  /** Only once the game is over. */
  result(): Result;
  playAgain(step?: NextStep): Promise<Round>;
}

export interface Replay {
  readonly store: ReplayStore;
  readonly result: Result;
}

/**
 * Deals, resumes and saves games for either front end, and never hands one a record, which holds
 * the layout. Starting a game puts the last one away.
 */
export interface Host {
  readonly home: string;
  readonly debug: boolean;
  readonly clock: Clock;
  readonly notices: Notices;
  readonly preferences: Preferences;
  isAnimated(): boolean;
  start(plan: Plan): Round;
  /** Today's deal, going on with the first attempt where that is unfinished and not another's. */
  startDaily(rules: Rules): Round;
  /** Takes an ID, or any start or end of it that only one game has. */
  resume(id: string): Round;
  /** By its ID, from a file that has been read, or else the game finished last. */
  replay(game?: string | PlayedGame): Replay;
  latestUnfinished(): GameSummary | undefined;
  todaysAttempt(): GameSummary | undefined;
  recentGames(count: number): GameSummary[];
  stats(): Stats;
  /** The result of the latest daily deal that was finished in this run. */
  dailyResult(): Result | undefined;
  /** Whether the game being played is on disk, or on its way there. */
  isSaved(): boolean;
  pendingSave(): Promise<void> | undefined;
  /** Puts the game away, and gives its ID where it can now be resumed. */
  leave(): Promise<string | undefined>;
}

export interface HostOptions {
  readonly home: string;
  readonly clock: Clock;
  readonly entropy: () => string;
  readonly notices: Notices;
  readonly pace: Pace;
  readonly animation: boolean;
  readonly debug: boolean;
}

export function createHost({
  home,
  clock,
  entropy,
  notices,
  pace,
  animation,
  debug,
}: HostOptions): Host {
  const library = createLibrary(home, notices.tell);
  const autosave = createAutosave(home, notices.tell);
  const preferences = createPreferences(
    home,
    notices.tell,
    (text) => debug || autosave.saveSettings(text),
  );
  const claims = createClaims(home, () => clock.now());
  const sitting = createSitting();
  let current: { readonly store: GameStore; record: GameRecord } | undefined;
  let finishedDaily: Result | undefined;
  let hasSeated = false;
  let replaying: ReplayStore | undefined;

  /** The latest game may not have reached the disk. */
  const historyWith = (latest: GameRecord | undefined): History =>
    function* (tag) {
      if (latest && (!tag || tag === tagOf(latest))) yield playThrough(latest);
      for (const played of library.games(tag)) if (played.record.id !== latest?.id) yield played;
    };

  const attemptOn = (date: string): PlayedGame | undefined =>
    firstAttempts(library.games('daily'), date).get(date);

  const isOnDisk = ({ id, actions }: GameRecord): boolean =>
    !debug && actions.length > 0 && !autosave.hasFailed(id);

  async function leave(): Promise<string | undefined> {
    replaying?.getState().setPlaying(false);
    const leaving = current;
    current = undefined;
    leaving?.store.getState().close();
    await autosave.flush();
    if (!leaving || debug) return undefined;
    const { record } = leaving;
    claims.release(record.id);
    return isOnDisk(record) && !playThrough(record).isFinished ? record.id : undefined;
  }

  function dailyStatus({ id, deal }: GameRecord): ReturnType<Round['daily']> {
    if (deal.kind !== 'daily') return undefined;
    return (attemptOn(deal.seed)?.record.id ?? id) === id ? 'counts' : 'repeat';
  }

  function seat(dealt: GameRecord, deck?: Deck, newPairs: readonly Pair[] = []): Round {
    void leave();
    const { rules } = dealt.setup;
    const isRematch = sitting.seat(rules);
    let daily = dailyStatus(dealt);
    let result: Result | undefined;

    function onFirstFlip(): void {
      // An attempt begins with its first card: another window may have played since this one opened.
      if (daily) {
        const startedAt = clock.now();
        playing.record = { ...dealt, startedAt, id: recordId(startedAt, entropy()) };
        daily = dailyStatus(playing.record);
      }
      if (!debug) claims.mark(playing.record.id);
    }

    const store = createGameStore({
      record: dealt,
      clock,
      pace,
      animation: host.isAnimated(),
      stage: debug ? 'layout' : newPairs.length > 0 ? 'new-words' : 'playing',
      pendingSave: () => autosave.pending(),
      onPlay(play, game) {
        if (playing.record.actions.length === 0) onFirstFlip();
        playing.record = { ...playing.record, ...play };
        const isOver = game.phase.kind === 'over';
        if (!debug) autosave.saveGame(playing.record, isOver);
        if (!isOver) return;
        sitting.finish(game);
        result = resultWithProgress(
          playThrough(playing.record),
          historyWith(playing.record),
          clock.now(),
          capacity,
        );
        if (daily) finishedDaily = result;
      },
    });
    const playing = { record: dealt, store };
    const capacity = (deck ?? builtInDeck(dealt.deck.name))?.capacity ?? 0;
    const round: Round = {
      store,
      isFirst: !hasSeated,
      seed: debug ? dealt.deal.seed : undefined,
      newPairs,
      daily: () => daily,
      wins: () => (isRematch ? sitting.wins(rules) : undefined),
      result() {
        if (!result) throw new Error('The game is not over');
        return result;
      },
      playAgain: async (step) =>
        host.start(planAfter(dealt, deck ?? (await deckOf(dealt, preferences.get().lists)), step)),
    };
    [current, hasSeated] = [playing, true];
    return round;
  }

  const host: Host = {
    home,
    debug,
    clock,
    notices,
    preferences,
    leave,
    isAnimated: () => animation && pace === 'animated' && preferences.get().animation,

    start(plan) {
      const now = clock.now();
      // A debug game goes by its seed alone, so that a tester can deal it again.
      const isPractice = plan.deck.source === 'file' && !debug;
      const people = isPractice ? learnersAt(plan.rules, historyWith(current?.record)('list')) : [];
      const record = dealGame(plan, {
        now,
        entropy,
        practice: isPractice ? practiceOrder(people, now) : undefined,
      });
      const newPairs = (facesInPlay(record).meanings ?? [])
        .filter((pair) => isNewTo(people, pair))
        .sort(([a], [b]) => a.text.localeCompare(b.text, 'en'));
      return seat(record, plan.deck, newPairs);
    },

    startDaily(rules) {
      const attempt = host.todaysAttempt();
      const [asking, began] = [
        firstPerson(rules.seats),
        attempt && firstPerson(attempt.rules.seats),
      ];
      const isAnothers =
        began &&
        isNamed(asking) &&
        isNamed(began) &&
        personKey(asking.name) !== personKey(began.name);
      return attempt && !attempt.outcome && !isAnothers
        ? host.resume(attempt.id)
        : host.start(dailyPlan(rules));
    },

    resume(given) {
      const { id } = library.find(given).record;
      const held = claims.claim(id);
      if (held) {
        throw new Problem(
          'file',
          `That game is open in another window. If it is not, delete ${safeLine(held.heldBy)}.`,
        );
      }
      // Read again: until it was claimed, another window may have played on.
      const { record, isFinished } = library.find(id);
      if (!isFinished) return seat(record);
      claims.release(id);
      throw new Problem('file', `Game ${id} is finished. "memory replay ${id}" shows it.`);
    },

    replay(game) {
      const played =
        typeof game === 'string' ? library.find(game) : (game ?? library.latestFinished());
      if (!played) throw new Problem('file', 'There is no finished game to replay yet.');
      replaying = createReplayStore(played, clock);
      return { store: replaying, result: resultOf(played) };
    },

    latestUnfinished() {
      const played = library.latestUnfinished();
      return played && summaryOf(played);
    },

    todaysAttempt() {
      const played = attemptOn(utcDate(clock.now()));
      return played && summaryOf(played);
    },

    recentGames(count) {
      const games: GameSummary[] = [];
      for (const played of library.games()) if (games.push(summaryOf(played)) === count) break;
      return games;
    },

    stats: () => statsOf(library.games(), clock.now()),
    dailyResult: () => finishedDaily,
    isSaved: () => current !== undefined && isOnDisk(current.record),
    pendingSave: () => autosave.pending(),
  };
  return host;
}
