import type { Deck } from '../decks/deck.js';
import type { Rules } from '../engine/rules.js';
import { Problem } from '../problem.js';
import { attemptOn } from '../progress/daily.js';
import { createAutosave } from '../saves/autosave.js';
import { createClaims } from '../saves/claims.js';
import type { Tag } from '../saves/folders.js';
import { createLibrary, type Library } from '../saves/library.js';
import type { Notices } from '../saves/notices.js';
import { createPreferences, type Preferences } from '../saves/preferences.js';
import { type GameRecord, isFinished } from '../saves/record.js';
import { safeLine } from '../text/safe-text.js';
import type { Clock } from './clock.js';
import { dailyPlan, dealGame, type Plan, planAfter } from './dealer.js';
import { deckOf } from './decks.js';
import { createGameStore, type GameStore } from './game-store.js';
import type { Pace } from './pace.js';
import { dailyResultOf, type Result, resultOf } from './result.js';

/** One game at the table. */
export interface Round {
  readonly store: GameStore;
  readonly isFirst: boolean;
  /** For a daily deal: whether this is the attempt that counts. */
  readonly daily: 'counts' | 'repeat' | undefined;
  result(): Result;
  playAgain(): Promise<Round>;
}

/** What a run opens on. Only the full screen has a menu, and a replay to step through. */
export type Opening = { readonly round: Round } | { readonly replay: GameRecord } | 'menu';

/** Deals, resumes and saves games, for either front end. Starting one puts the last one away. */
export interface Host {
  readonly debug: boolean;
  readonly clock: Clock;
  readonly library: Library;
  readonly notices: Notices;
  readonly preferences: Preferences;
  start(plan: Plan): Round;
  /** Today's deal, going on with the first attempt where that is unfinished. */
  startDaily(rules: Rules): Round;
  resume(id: string): Round;
  /** A front end waits for this before the next flip, so that a kill loses one flip at most. */
  pendingSave(): Promise<void> | undefined;
  /** Whether the game at the table is on disk, or on its way there. */
  isSaved(): boolean;
  /** Puts the game away, and gives its ID where it can now be resumed. */
  leave(): Promise<string | undefined>;
}

export interface HostOptions {
  readonly home: string;
  readonly clock: Clock;
  readonly entropy: () => string;
  readonly notices: Notices;
  readonly pace: Pace;
  readonly debug: boolean;
}

export function createHost({ home, clock, entropy, notices, pace, debug }: HostOptions): Host {
  const library = createLibrary(home, notices.tell);
  const autosave = createAutosave(home, notices.tell);
  const preferences = createPreferences(
    home,
    notices.tell,
    debug ? undefined : (settings) => autosave.saveSettings(settings),
  );
  const claims = createClaims(home, () => clock.now());
  let current: { store: GameStore; record: GameRecord } | undefined;

  let hasSeated = false;

  /** The game just played may not have reached the disk. */
  function* gamesWith(latest: GameRecord | undefined, tag: Tag): Generator<GameRecord> {
    if (latest) yield latest;
    for (const record of library.games(tag)) if (record.id !== latest?.id) yield record;
  }

  const isOnDisk = (record: GameRecord): boolean =>
    !debug && record.actions.length > 0 && !autosave.isFailing();

  async function leave(): Promise<string | undefined> {
    const leaving = current;
    current = undefined;
    leaving?.store.getState().close();
    await autosave.pending();
    if (!leaving || debug) return undefined;
    const { record } = leaving;
    claims.release(record.id);
    return isOnDisk(record) && !isFinished(record) ? record.id : undefined;
  }

  function dailyStatus({ id, deal, startedAt }: GameRecord): Round['daily'] {
    if (deal.kind !== 'daily') return undefined;
    return (attemptOn(startedAt, library.games('daily'))?.id ?? id) === id ? 'counts' : 'repeat';
  }

  function seat(record: GameRecord, deck?: Deck): Round {
    void leave();
    const onRecord = (latest: GameRecord, finished: boolean): void => {
      if (!debug && game.record.actions.length === 0) claims.mark(latest.id);
      if (!debug) autosave.saveGame(latest, finished);
      game.record = latest;
    };
    const game = { record, store: createGameStore({ record, clock, pace, debug, onRecord }) };
    const isFirst = !hasSeated;
    [current, hasSeated] = [game, true];
    return {
      store: game.store,
      isFirst,
      daily: dailyStatus(record),
      result: () =>
        record.deal.kind === 'daily'
          ? dailyResultOf(game.record, gamesWith(game.record, 'daily'), clock.now())
          : resultOf(game.record),
      playAgain: async () =>
        host.start(planAfter(record, deck ?? (await deckOf(record, preferences.get().deck)))),
    };
  }

  const host: Host = {
    debug,
    clock,
    library,
    notices,
    preferences,
    leave,

    start(plan) {
      const latest = current?.record.deck.source === 'file' ? current.record : undefined;
      const history = (): Iterable<GameRecord> => gamesWith(latest, 'list');
      return seat(dealGame(plan, { now: clock.now(), entropy, history }), plan.deck);
    },

    startDaily(rules) {
      const attempt = attemptOn(clock.now(), library.games('daily'));
      return attempt && !isFinished(attempt)
        ? host.resume(attempt.id)
        : host.start(dailyPlan(rules));
    },

    resume(id) {
      const held = claims.claim(id);
      if (held) {
        throw new Problem(
          'file',
          `That game is open in another window. If it is not, delete ${safeLine(held.heldBy)}.`,
        );
      }
      // Read only now: until it was claimed, another window may have played on.
      const record = library.find(id);
      if (!isFinished(record)) return seat(record);
      claims.release(id);
      throw new Problem('file', `Game ${id} is finished. "memory replay ${id}" shows it.`);
    },

    isSaved: () => current !== undefined && isOnDisk(current.record),
    pendingSave: () => (autosave.isFailing() ? undefined : autosave.pending()),
  };
  return host;
}
