import { createStore } from 'zustand/vanilla';
import type { Deck } from '../decks/deck.js';
import type { Pair } from '../engine/deal.js';
import { scoringOf } from '../engine/scoring.js';
import type { Autosave } from '../saves/autosave.js';
import type { Claims } from '../saves/claims.js';
import { type GameRecord, playThrough, recordId } from '../saves/record.js';
import type { NextStep } from '../stats/advance.js';
import { type Tally, tallyOf } from '../stats/evening.js';
import { summaryOf } from '../stats/summary.js';
import type { ReadonlyStore } from '../store/board-state.js';
import { createGameStore, type GameStore, type Stage } from '../store/game-store.js';
import type { Pace } from '../store/pace.js';
import type { Clock } from '../system/clock.js';
import type { Plan } from './deal.js';
import type { DailyStatus, FullHistory } from './history.js';
import type { Result } from './result.js';

/** How a game stands among the others, and on disk. */
export interface RoundStatus {
  readonly daily: DailyStatus | undefined;
  /** From the second game of an evening on. */
  readonly tally: Tally | undefined;
  /** It is on disk, or on its way there. */
  readonly isSaved: boolean;
  /** Set once the game is over. */
  readonly result: Result | undefined;
}

/** One game that is being played. */
export interface Round {
  readonly store: GameStore;
  readonly status: ReadonlyStore<RoundStatus>;
  readonly isFirst: boolean;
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

/** What all the games of one run share. */
export interface RoundServices {
  readonly clock: Clock;
  readonly entropy: () => string;
  readonly pace: Pace;
  readonly debug: boolean;
  readonly autosave: Autosave;
  readonly claims: Claims;
  readonly history: FullHistory;
}

export interface Opening {
  readonly dealt: GameRecord;
  readonly stage: Stage;
  readonly animation: boolean;
  readonly deck: Deck;
}

export interface OpenRound extends Pick<Round, 'store' | 'status'> {
  /** Puts the game away, and gives its ID where it can now be resumed. */
  close(): Promise<string | undefined>;
}

/** Gives a game its store, and keeps its record saved and counted as it is played. */
export function openRound(
  services: RoundServices,
  { dealt, stage, animation, deck }: Opening,
): OpenRound {
  const { clock, debug, autosave, claims, history } = services;
  const { rules } = dealt.setup;
  const evening = scoringOf(rules) === 'contest' ? history.eveningBefore(dealt) : [];
  const tally = tallyOf(rules, evening);
  let record = dealt;
  const status = createStore<RoundStatus>(() => ({
    daily: history.dailyStatus(dealt),
    tally,
    isSaved: dealt.actions.length > 0,
    result: undefined,
  }));

  function onFirstFlip(): void {
    // An attempt begins with its first card: another window may have played since this one opened.
    if (dealt.deal.kind === 'daily') {
      const startedAt = clock.now();
      record = { ...dealt, startedAt, id: recordId(startedAt, services.entropy()) };
    }
    if (!debug) claims.mark(record.id);
    status.setState({ daily: history.dailyStatus(record), isSaved: !debug });
  }

  function onWritten(isSaved: boolean): void {
    if (isSaved !== status.getState().isSaved) status.setState({ isSaved });
  }

  const store = createGameStore({
    record: dealt,
    clock,
    pace: services.pace,
    animation,
    stage,
    pendingSave: () => autosave.pending(),
    onPlay(play, game) {
      if (record.actions.length === 0) onFirstFlip();
      record = { ...record, ...play };
      history.note(record);
      const isOver = game.phase.kind === 'over';
      if (!debug) autosave.saveGame(record, isOver, onWritten);
      if (!isOver) return;
      const played = playThrough(record);
      status.setState({
        tally: tally && tallyOf(rules, [summaryOf(played), ...evening]),
        result: history.resultOf(played, deck),
      });
    },
  });

  async function close(): Promise<string | undefined> {
    store.getState().close();
    await autosave.flush();
    claims.release(record.id);
    const { isSaved, result } = status.getState();
    if (result) return undefined;
    history.forget(record.id);
    return isSaved ? record.id : undefined;
  }

  return { store, status, close };
}
