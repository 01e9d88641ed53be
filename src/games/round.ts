import { createStore } from 'zustand/vanilla';
import type { Deck } from '../decks/deck.js';
import type { Pair } from '../engine/deal.js';
import { scoringOf } from '../engine/scoring.js';
import type { ReadonlyStore } from '../readonly-store.js';
import { type GameRecord, playThrough, recordId } from '../saves/record.js';
import type { NextStep } from '../stats/advance.js';
import { eveningOf, type Tally, tallyOf } from '../stats/evening.js';
import { type GameSummary, summaryOf } from '../stats/summary.js';
import { createGameStore, type GameStore } from '../store/game-store.js';
import { type DailyStatus, dailyStatus } from './daily-deal.js';
import { type Host, isAnimated } from './host.js';
import { type Plan, planAfter } from './plan.js';
import { type Result, resultAmongOthers } from './result.js';
import { noteShown } from './words.js';

/** How a game stands among the others, and on disk. */
interface RoundStatus {
  readonly daily: DailyStatus | undefined;
  /** From the second game of an evening on. */
  readonly tally: Tally | undefined;
  /** It is on disk, or on its way there. */
  readonly isSaved: boolean;
  /** Set once the game is over. */
  readonly result: Result | undefined;
}

/** A game under way. A front end never gets its record, which holds the layout. */
export interface Round {
  readonly store: GameStore;
  readonly status: ReadonlyStore<RoundStatus>;
  /** In debug mode alone. */
  readonly seed: string | undefined;
  /** A word list's pairs that someone here has never met, in alphabetical order. */
  readonly newPairs: readonly Pair[];
  /** For playing again. */
  nextPlan(step?: NextStep): Plan;
}

/** For the screens that are reached only once the game is over. */
export function resultIn({ result }: RoundStatus): Result {
  if (!result) throw new Error('The game is not over');
  return result;
}

/** The games that the same players had just before this one. A debug game stands apart from the saved ones. */
function eveningBefore({ history, debug }: Host, game: GameRecord): GameSummary[] {
  const { rules } = game.start;
  if (scoringOf(rules) !== 'contest') return [];
  const earlier = debug ? history.thisRun() : history.games();
  return eveningOf(rules, game.startedAt, earlier).filter(({ id }) => id !== game.id);
}

/** Gives a game its store, and keeps its record saved and counted until it is put away. */
export function openRound(
  host: Host,
  dealt: GameRecord,
  deck: Deck,
  newPairs: readonly Pair[],
): Round {
  const { clock, debug, autosave, claims, history } = host;
  const { rules } = dealt.start;
  host.hold(close);
  const evening = eveningBefore(host, dealt);
  const tally = tallyOf(rules, evening);
  const usualStage = newPairs.length > 0 ? 'new-words' : 'playing';
  let record = dealt;
  const status = createStore<RoundStatus>(() => ({
    daily: dailyStatus(host, dealt),
    tally,
    isSaved: dealt.actions.length > 0,
    result: undefined,
  }));

  function onFirstFlip(): void {
    // An attempt begins with its first card: another window may have played since this one opened.
    if (dealt.deal.kind === 'daily') {
      const startedAt = clock.now();
      record = { ...dealt, startedAt, id: recordId(startedAt, host.entropy()) };
    }
    if (!debug) claims.mark(record.id);
    status.setState({ daily: dailyStatus(host, record), isSaved: !debug });
  }

  function onWritten(isSaved: boolean): void {
    if (isSaved !== status.getState().isSaved) status.setState({ isSaved });
  }

  function onOver(): void {
    const played = playThrough(record);
    const withThis = tally && tallyOf(rules, [summaryOf(played), ...evening]);
    status.setState({
      tally: withThis,
      result: { ...resultAmongOthers(host, played, deck), tally: withThis },
    });
  }

  const store = createGameStore({
    record: dealt,
    clock,
    pace: host.pace,
    animation: isAnimated(host),
    stage: debug ? 'layout' : usualStage,
    pendingSave: () => autosave.pending(),
    onPlay(play, game) {
      if (record.actions.length === 0) onFirstFlip();
      record = { ...record, ...play };
      history.note(record);
      const isOver = game.phase.kind === 'over';
      if (!debug) autosave.saveGame(record, isOver, onWritten);
      if (!isOver) return;
      noteShown(host, record);
      onOver();
    },
  });

  const wasOver = store.getState().view.phase.kind === 'over';
  if (wasOver) {
    history.note(record);
    onOver();
  }

  function nextPlan(step?: NextStep): Plan {
    const plan = planAfter(dealt, deck, step);
    // Whoever comes back to a finished daily deal has asked for that deal.
    return wasOver && !step ? { ...plan, deal: dealt.deal } : plan;
  }

  async function close(): Promise<string | undefined> {
    store.getState().close();
    const hasShownWords = record !== dealt || newPairs.length > 0;
    if (hasShownWords && !status.getState().result) noteShown(host, record);
    await autosave.flush();
    claims.release(record.id);
    const { isSaved, result } = status.getState();
    if (result) return undefined;
    history.forget(record.id);
    return isSaved ? record.id : undefined;
  }

  return {
    store,
    status,
    seed: debug ? dealt.deal.seed : undefined,
    newPairs,
    nextPlan,
  };
}
