import type { Deck } from '../decks/deck.js';
import type { Pair } from '../engine/deal.js';
import { seededRandom } from '../engine/random.js';
import type { Rules } from '../engine/rules.js';
import { isPersonAlone } from '../engine/scoring.js';
import { firstPerson, isNamed, personKey, type Seat } from '../engine/seats.js';
import type { Learners } from '../learning/learners.js';
import { createWordNotes } from '../learning/notes.js';
import { isNewTo, practiceOrder } from '../learning/practice.js';
import { type Question, questionsFor } from '../learning/questions.js';
import { listFiles } from '../learning/word-book.js';
import { createPictureCopies, type PictureCopies } from '../pictures/copies.js';
import { type PictureReading, withPicturesRead } from '../pictures/read-pictures.js';
import { Problem } from '../problem.js';
import { createAutosave } from '../saves/autosave.js';
import { type Claims, createClaims } from '../saves/claims.js';
import { createLibrary, type Library } from '../saves/game-files.js';
import { type GameRecord, type PlayedGame, recordId } from '../saves/record.js';
import { createPreferences, type Preferences } from '../saves/settings-file.js';
import { facesInPlay } from '../store/board-state.js';
import type { Pace } from '../store/pace.js';
import { createReplayStore, type ReplayStore } from '../store/replay-store.js';
import type { Clock } from '../system/clock.js';
import type { Notices } from '../system/notices.js';
import { safeLine } from '../text/safe-text.js';
import {
  dailyPlan,
  type DealerOptions,
  dealGame,
  deckOf,
  fitted,
  type Plan,
  planAfter,
} from './deal.js';
import { createHistory, type History } from './history.js';
import { type Result, resultOf } from './result.js';
import { type OpenRound, openRound, type Round, type RoundServices } from './round.js';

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
  readonly history: History;
  readonly copies: PictureCopies;
  isAnimated(): boolean;
  /** Fits the board to the deck, and reads the pictures to be dealt. Gives nothing if there are none. */
  prepare(plan: Plan, reading: PictureReading): Promise<Plan | undefined>;
  /** The words to ask before this deal. There are some only for a person who plays a list alone. */
  questionsBefore(plan: Plan): Question[];
  start(plan: Plan): Round;
  /** Today's deal, going on with the first attempt where that is unfinished and not another's. */
  startDaily(rules: Rules): Promise<Round>;
  /** Takes an ID, or any start or end of it that only one game has. */
  resume(id: string): Promise<Round>;
  /** By its ID, from a file that has been read, or else the game finished last. */
  replay(game?: string | PlayedGame): Replay;
  /** The result of the latest daily deal that was finished in this run. */
  dailyResult(): Result | undefined;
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
  /** People are playing, and not a program on a pipe. */
  readonly isAttended: boolean;
}

/** Only two people with names of their own are known to be different people. */
function areDifferentPeople(one: Seat, other: Seat): boolean {
  return isNamed(one) && isNamed(other) && personKey(one.name) !== personKey(other.name);
}

function newPairsIn(record: GameRecord, people: Learners): Pair[] {
  return (facesInPlay(record).meanings ?? [])
    .filter((pair) => isNewTo(people, pair))
    .sort(([a], [b]) => a.text.localeCompare(b.text, 'en'));
}

/** Takes an unfinished game for this window. */
function claimGame(library: Library, claims: Claims, given: string): GameRecord {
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
  if (!isFinished) return record;
  claims.release(id);
  throw new Problem('file', `Game ${id} is finished. "memory replay ${id}" shows it.`);
}

export function createHost(options: HostOptions): Host {
  const { home, clock, entropy, notices, pace, debug } = options;
  const library = createLibrary(home, notices.tell);
  const autosave = createAutosave(home, notices.tell);
  const saveFile = debug ? () => undefined : autosave.saveFile;
  const preferences = createPreferences(home, notices.tell, saveFile);
  const newId = (): string => recordId(clock.now(), entropy());
  const copies = createPictureCopies(home, saveFile);
  const claims = createClaims(home, () => clock.now());
  const history = createHistory(library, clock, options.isAttended && !debug, {
    notes: createWordNotes(home, newId, notices.tell, saveFile),
    files: (names) => listFiles(home, preferences.get().lists, names),
  });
  const services: RoundServices = {
    clock,
    entropy,
    pace,
    debug,
    autosave,
    claims,
    history,
  };
  let current: OpenRound | undefined;
  let replaying: ReplayStore | undefined;
  let dailyResult: Result | undefined;
  let isFirst = true;

  const isAnimated = (): boolean =>
    options.animation && pace === 'animated' && preferences.get().animation;

  async function leave(): Promise<string | undefined> {
    replaying?.getState().setPlaying(false);
    const closing = current?.close();
    current = undefined;
    if (closing) return closing;
    await autosave.flush();
    return undefined;
  }

  function beginRound(dealt: GameRecord, deck: Deck, newPairs: readonly Pair[] = []): Round {
    void leave();
    const usualStage = newPairs.length > 0 ? 'new-words' : 'playing';
    current = openRound(services, {
      dealt,
      stage: debug ? 'layout' : usualStage,
      animation: isAnimated(),
      deck,
    });
    current.status.subscribe(({ result }) => {
      if (result?.daily) dailyResult = result;
    });
    const round: Round = {
      store: current.store,
      status: current.status,
      isFirst,
      seed: debug ? dealt.deal.seed : undefined,
      newPairs,
      nextPlan: (step) => planAfter(dealt, deck, step),
    };
    isFirst = false;
    return round;
  }

  /** A debug game goes by its seed alone, so that a tester can deal it again. */
  function learnersFor({ deck, rules }: Plan): Learners | undefined {
    return deck.source === 'file' && !debug ? history.words.learnersAt(rules) : undefined;
  }

  function dealerOptions(people: Learners | undefined): DealerOptions {
    const now = clock.now();
    return { now, entropy, practice: people && practiceOrder(people, now) };
  }

  function questionsBefore({ deck, rules, seed }: Plan): Question[] {
    const isWanted = options.isAttended && !debug && seed === undefined && preferences.get().checks;
    if (!deck.words || !isWanted || !isPersonAlone(rules)) return [];
    const [learner] = history.words.learnersAt(rules);
    return questionsFor(learner, deck.words, clock.now(), seededRandom(entropy()));
  }

  function start(plan: Plan): Round {
    const people = learnersFor(plan);
    const record = dealGame(plan, dealerOptions(people));
    return beginRound(record, plan.deck, newPairsIn(record, people ?? []));
  }

  async function resume(id: string): Promise<Round> {
    const record = claimGame(library, claims, id);
    return beginRound(record, await deckOf(record, preferences.get().lists));
  }

  async function startDaily(rules: Rules): Promise<Round> {
    const attempt = history.todaysAttempt();
    const goesOn =
      attempt &&
      !attempt.outcome &&
      !areDifferentPeople(firstPerson(rules.seats), firstPerson(attempt.rules.seats));
    return goesOn ? resume(attempt.id) : start(dailyPlan(rules));
  }

  function replay(game?: string | PlayedGame): Replay {
    const wanted = game ?? library.latestFinished();
    if (wanted === undefined) throw new Problem('file', 'There is no finished game to replay yet.');
    const played = typeof wanted === 'string' ? library.find(wanted) : wanted;
    replaying = createReplayStore(played, clock);
    return { store: replaying, result: resultOf(played) };
  }

  return {
    home,
    debug,
    clock,
    notices,
    preferences,
    history,
    copies,
    isAnimated,
    prepare: (plan, reading) =>
      plan.deck.files
        ? withPicturesRead(plan, plan.deck.files, dealerOptions(learnersFor(plan)), copies, reading)
        : Promise.resolve(fitted(plan)),
    questionsBefore,
    start,
    startDaily,
    resume,
    replay,
    leave,
    dailyResult: () => dailyResult,
    pendingSave: () => autosave.pending(),
  };
}
