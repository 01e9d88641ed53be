import { isProblem, Problem } from '../common/problem.js';
import { safeLine } from '../common/safe-text.js';
import { counted } from '../common/words.js';
import { builtInDeck, presetDeck } from '../decks/built-in.js';
import { type DeckChoice, deckNameOf, openDeck } from '../decks/choice.js';
import type { Deck } from '../decks/deck.js';
import { wordListDeck } from '../decks/word-list.js';
import { pairsOf } from '../engine/deal.js';
import { presetRules, type Rules } from '../engine/rules.js';
import { firstPerson } from '../engine/seats.js';
import { pairCount } from '../engine/size.js';
import { createAutosave } from '../storage/autosave.js';
import { createClaims } from '../storage/claims.js';
import { attemptToday } from '../storage/daily.js';
import type { Tag } from '../storage/folders.js';
import { createLibrary, type Library } from '../storage/library.js';
import type { Notices } from '../storage/notices.js';
import { type GameRecord, isFinished } from '../storage/record.js';
import { defaultSettings, readSettings, type Settings } from '../storage/settings.js';
import type { Clock } from './clock.js';
import { dealGame, type Plan, planAfter } from './dealer.js';
import { createGameStore, type GameStore } from './game-store.js';
import type { Pace } from './pace.js';
import { dailyResultOf, type Result, resultOf } from './result.js';

/** One game at the table. */
export interface Round {
  readonly store: GameStore;
  readonly isFirst: boolean;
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
  /** Tells the player of any guess that was made in reading a file. */
  openDeck(choice: DeckChoice): Promise<Deck>;
  start(plan: Plan): Round;
  /** Today's deal, going on with the first attempt where that is unfinished. */
  startDaily(rules: Rules): Round;
  resume(id: string): Round;
  settings(): Settings;
  remember(changes: Partial<Settings>): void;
  /** A front end waits for this before the next flip, so that a kill loses one flip at most. */
  pendingSave(): Promise<void> | undefined;
  isSaving(): boolean;
  /** Puts the game away, and tells whether it is now on disk and unfinished. */
  leave(): Promise<boolean>;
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
  const claims = createClaims(home, () => clock.now());
  let current: { store: GameStore; record: GameRecord } | undefined;
  let settings: Settings | undefined;
  let hasSeated = false;

  /** The game just played may not have reached the disk. */
  function* gamesWith(latest: GameRecord | undefined, tag: Tag): Generator<GameRecord> {
    if (latest) yield latest;
    for (const record of library.games(tag)) if (record.id !== latest?.id) yield record;
  }

  async function leave(): Promise<boolean> {
    const leaving = current;
    current = undefined;
    leaving?.store.getState().setVisible(false);
    await autosave.pending();
    if (!leaving || debug) return false;
    const { record } = leaving;
    claims.release(record.id);
    return record.actions.length > 0 && !isFinished(record) && !autosave.isFailing();
  }

  /** The deck of a resumed game: its file where that is still at hand, or else its own cards. */
  async function deckOf({ deck, setup }: GameRecord): Promise<Deck> {
    if (deck.source === 'built-in') return builtInDeck(deck.name) ?? presetDeck(setup.rules.mode);
    const choice: DeckChoice = host.settings().deck;
    try {
      const opened = deckNameOf(choice.deck) === deck.name ? await openDeck(choice) : undefined;
      if (opened && opened.deck.capacity >= pairCount(setup.rules.size)) return opened.deck;
    } catch (error) {
      if (!isProblem(error)) throw error;
    }
    const texts = pairsOf(setup.cards).map(([front, back]) => [front.text, back.text] as const);
    return wordListDeck(deck.name, texts);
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
      result: () =>
        record.deal.kind === 'daily'
          ? dailyResultOf(game.record, gamesWith(game.record, 'daily'), clock.now())
          : resultOf(game.record),
      playAgain: async () => host.start(planAfter(record, deck ?? (await deckOf(record)))),
    };
  }

  const host: Host = {
    debug,
    clock,
    library,
    notices,
    leave,

    async openDeck(choice) {
      const { deck, reading } = await openDeck(choice);
      const lost = reading?.skipped.filter(({ reason }) => reason !== 'empty').length ?? 0;
      const skipped = `${counted(lost, 'line')} of ${deck.name} skipped: "memory deck" says why.`;
      [...(reading?.notes ?? []), ...(lost > 0 ? [skipped] : [])].forEach(notices.tell);
      return deck;
    },

    start(plan) {
      const latest = current?.record.deck.source === 'file' ? current.record : undefined;
      const history = (): Iterable<GameRecord> => gamesWith(latest, 'list');
      return seat(dealGame(plan, { now: clock.now(), entropy, history }), plan.deck);
    },

    startDaily({ mode, seats, reveal }) {
      const attempt = attemptToday(library.games('daily'), clock.now());
      if (attempt && !isFinished(attempt)) return host.resume(attempt.id);
      const rules = { ...presetRules(mode), seats: [firstPerson(seats)], reveal };
      return host.start({ rules, deck: presetDeck(mode), daily: true });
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

    settings: () => settings ?? readSettings(home, notices.tell) ?? defaultSettings,

    remember(changes) {
      if (debug) return;
      const stored = readSettings(home, notices.tell);
      settings = { ...(settings ?? stored ?? defaultSettings), ...changes };
      if (stored) autosave.saveSettings(settings);
    },

    isSaving: () => !debug && !autosave.isFailing(),
    pendingSave: () => (autosave.isFailing() ? undefined : autosave.pending()),
  };
  return host;
}
