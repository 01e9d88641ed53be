import { createStore } from 'zustand/vanilla';
import { clamp } from '../arrays.js';
import { type Action, type Game, pairsLeftIn } from '../engine/game.js';
import { reduce, type Refusal, replay } from '../engine/reducer.js';
import type { BotLevel } from '../engine/seats.js';
import { columnOf, placeAt, type PlaceIndex, rowOf } from '../engine/size.js';
import { debugLayoutOf, faceDownPlaces, type Place, turnedCards, viewOf } from '../engine/view.js';
import type { GameRecord } from '../saves/record.js';
import { chooseCard } from '../strategy/bots.js';
import { botRandomFor, hintFor, knowledgeOf } from '../strategy/knowledge.js';
import {
  type BoardState,
  facesInPlay,
  isComputersTurn,
  isWaiting,
  missedMeanings,
  type ReadonlyStore,
} from './board-state.js';
import { type Cancel, type Clock, createStopwatch } from './clock.js';
import { createInputGuard, type KeyKind, noGuard } from './input-guard.js';
import { delays, type Pace, readingTime, stepToward, turningFrames } from './pace.js';

export type FlipRefusal = Refusal | 'too-soon';

/** Front ends report what was pressed. Whether it counts is decided here. */
export interface GameCommands {
  /**
   * A person turns a card, once the last flip is saved. During their own reveal this plays on,
   * but on the card just turned it only ends the reveal.
   */
  flip(place: PlaceIndex): void | Promise<void>;
  moveCursor(rows: number, columns: number): void;
  /** Moves the cursor to the next face-down card, going round at the end. */
  nextCard(): void;
  /** Any other key. It may end a reveal that waits for one. Gives whether it may lead to a flip. */
  noteKey(kind: KeyKind): boolean;
  /** A person has seen enough. A timed reveal that others are watching runs its course. */
  endReveal(): void;
  /** Goes on from the new words, or from the debug layout. */
  begin(): void;
  /** Does nothing outside debug mode. */
  showLayout(): void;
  /** Ends the reveal or makes a computer's move without waiting for a timer. */
  advance(): void | Promise<void>;
  /** The playing time at this moment, which `seconds` follows only where timers run. */
  secondsNow(): number;
  /** Whether a key that also flips cards may now start the next game. */
  mayPlayAgain(): boolean;
  /** The clock and every timer run only while the board can be seen. It starts hidden. */
  setVisible(visible: boolean): void;
  /** Puts it away. A game whose last pair is still showing is finished first. */
  close(): void;
}

export type Stage = 'new-words' | 'layout' | 'playing';

export interface GameState extends BoardState, GameCommands {
  readonly stage: Stage;
  /** Why the last flip was refused, until the next move. */
  readonly refusal: FlipRefusal | undefined;
}

export type GameStore = ReadonlyStore<GameState>;

export interface GameStoreOptions {
  readonly record: GameRecord;
  readonly clock: Clock;
  readonly pace: Pace;
  /** Cards take a moment to turn over. */
  readonly animation: boolean;
  /** Only a game that starts with its layout can show it again. */
  readonly stage: Stage;
  /** Called after every action, and whenever the clock stops. The record is not in the state. */
  readonly onPlay: (play: Pick<GameRecord, 'actions' | 'elapsed'>, game: Game) => void;
  /** Each flip waits for this, so that a kill loses one at most. */
  readonly pendingSave: () => Promise<void> | undefined;
}

export function createGameStore(options: GameStoreOptions): GameStore {
  const { record, clock, pace, onPlay } = options;
  const { rules } = record.setup;
  const random = botRandomFor(record.deal);
  const inPlay = facesInPlay(record);
  const stopwatch = createStopwatch(clock, record.elapsed);
  const guard = pace === 'stepped' ? noGuard : createInputGuard(clock);
  const turningTime = options.animation ? turningFrames * delays.turningFrame : 0;
  let { actions, elapsed } = record;
  let game = replay(record.setup, actions);
  let visible = false;
  let before: readonly Place[] | undefined;
  /** Stopwatch readings: when the phase began, and when the game next moves on by itself. */
  let phaseBegan = stopwatch.read();
  let dueAt = phaseBegan + waitInPhase();
  let resultGuardEnds = Infinity;
  let cancelTimer: Cancel | undefined;

  function computerToMove(): BotLevel | undefined {
    return game.phase.kind === 'choosing' ? rules.seats[game.turn]?.bot : undefined;
  }

  function computersChoice(): PlaceIndex | undefined {
    const level = computerToMove();
    return level && chooseCard(level, knowledgeOf(game), random);
  }

  function revealTime(): number {
    if (rules.reveal !== 'auto')
      return rules.reveal === 'key' ? Infinity : Math.round(rules.reveal * 1000);
    const view = viewOf(game);
    const meanings = missedMeanings({ view, inPlay }).flat();
    // Of a match, the first card has been read already.
    const faces = meanings.length > 0 ? meanings : turnedCards(view).slice(1);
    return Math.round(readingTime(faces.map(({ text }) => text)) * 1000);
  }

  function waitInPhase(): number {
    if (game.phase.kind === 'revealing') return turningTime + revealTime();
    return computerToMove() ? delays.computerThinks : Infinity;
  }

  /** The playing time, which ends with the last match and not with its reveal. */
  const playingTime = (): number => (pairsLeftIn(game) === 0 ? elapsed : stopwatch.read());

  function timeShown(): Pick<BoardState, 'seconds' | 'countdown' | 'turning'> {
    const now = stopwatch.read();
    const isCountingDown = game.phase.kind === 'revealing' && rules.reveal !== 'key';
    const of = Math.ceil((dueAt - phaseBegan - turningTime) / 100);
    const frame = Math.floor((now - phaseBegan) / delays.turningFrame);
    return {
      seconds: Math.floor(playingTime() / 1000),
      countdown: isCountingDown
        ? { left: clamp(Math.ceil((dueAt - now) / 100), 0, of), of }
        : undefined,
      turning: before && now - phaseBegan < turningTime ? { from: before, frame } : undefined,
    };
  }

  function cardsShown(stage: Stage): Pick<GameState, 'stage' | 'view' | 'hint'> {
    if (stage === 'layout') return { stage, view: debugLayoutOf(game), hint: [] };
    const knowledge = knowledgeOf(game);
    return { stage, view: knowledge.view, hint: hintFor(knowledge) };
  }

  function afterSave(act: () => void): void | Promise<void> {
    const saving = options.pendingSave();
    return saving ? saving.then(act) : act();
  }

  return createStore<GameState>((set, get) => {
    const isRunning = (): boolean =>
      visible && get().stage === 'playing' && game.phase.kind !== 'over';

    /** There is one timer, set anew after every change, so no old one can touch a new state. */
    function schedule(): void {
      cancelTimer?.();
      stopwatch.setRunning(isRunning());
      if (!isRunning() || pace === 'stepped') return;
      const now = stopwatch.read();
      const { turning, countdown } = get();
      const tick = turning
        ? delays.turningFrame - ((now - phaseBegan) % delays.turningFrame)
        : countdown
          ? 100
          : 1000 - (now % 1000);
      cancelTimer = clock.after(clamp(dueAt - now, 0, tick), onTimer);
    }

    function onTimer(): void {
      if (stopwatch.read() < dueAt) set(timeShown());
      else if (!moveComputersCursor()) moveOn();
      schedule();
    }

    function moveComputersCursor(): boolean {
      const [from, target] = [get().cursor, computersChoice()];
      if (pace !== 'animated' || from === undefined || target === undefined || from === target) {
        return false;
      }
      const cursor = stepToward(rules.size, from, target);
      dueAt = stopwatch.read() + (cursor === target ? delays.computerAims : delays.computerStep);
      set({ cursor, ...timeShown() });
      return true;
    }

    function moveOn(): void {
      if (!isRunning()) return;
      const place = computersChoice();
      if (place !== undefined) dispatch({ type: 'flip', place });
      else if (game.phase.kind === 'revealing') dispatch({ type: 'conceal' });
    }

    function dispatch(action: Action): void {
      const step = reduce(game, action);
      if ('refusal' in step) return set({ refusal: step.refusal });
      elapsed = playingTime();
      actions = [...actions, { ...action, at: elapsed }];
      [game, before, phaseBegan] = [step.game, get().view.places, stopwatch.read()];
      dueAt = phaseBegan + waitInPhase();
      if (game.phase.kind === 'over') resultGuardEnds = clock.monotonic() + delays.resultGuard;
      onPlay({ actions, elapsed }, game);
      const cursor = action.type === 'flip' ? action.place : get().cursor;
      set({ ...cardsShown('playing'), cursor, refusal: undefined, ...timeShown() });
      schedule();
    }

    function admits(kind: KeyKind): boolean {
      const isHeldBack = guard.holdsBack(kind, isWaiting(get().view));
      if (!isHeldBack || kind === 'step') return !isHeldBack;
      if (game.phase.kind === 'choosing' && !computerToMove()) set({ refusal: 'too-soon' });
      return false;
    }

    function steer(cursor: PlaceIndex | undefined): void {
      get().noteKey('step');
      if (cursor !== undefined && !isComputersTurn(get().view)) set({ cursor, refusal: undefined });
    }

    function setStage(stage: Stage): void {
      before = undefined;
      set({ ...cardsShown(stage), ...timeShown() });
      schedule();
    }

    return {
      ...cardsShown(options.stage),
      ...timeShown(),
      inPlay,
      cursor: actions.findLast((action) => action.type === 'flip')?.place ?? 0,
      refusal: undefined,

      flip(place) {
        if (!isRunning() || guard.isRepeat(place)) return;
        if (!admits('other')) return rules.reveal === 'key' ? get().endReveal() : undefined;
        if (game.phase.kind === 'revealing' && place === game.phase.second)
          return get().endReveal();
        return afterSave(() => {
          if (isRunning() && game.phase.kind === 'revealing') dispatch({ type: 'conceal' });
          if (!isRunning()) return;
          dispatch({ type: 'flip', place });
          if (game.phase.kind === 'revealing') guard.noteSecondCard(place);
        });
      },

      moveCursor(rows, columns) {
        const { cursor = 0 } = get();
        const row = clamp(rowOf(rules.size, cursor) + rows, 0, rules.size.rows - 1);
        const column = clamp(columnOf(rules.size, cursor) + columns, 0, rules.size.columns - 1);
        steer(placeAt(rules.size, row, column));
      },

      nextCard() {
        const { cursor = 0, view } = get();
        const places = faceDownPlaces(view);
        steer(places.find((place) => place > cursor) ?? places[0]);
      },

      noteKey(kind) {
        const counts = admits(kind);
        if (rules.reveal === 'key') get().endReveal();
        return counts;
      },

      endReveal() {
        if (!isRunning() || game.phase.kind !== 'revealing') return;
        if (!isWaiting(get().view)) return dispatch({ type: 'conceal' });
        if (rules.reveal !== 'key') return;
        dueAt = phaseBegan + turningTime + delays.sharedGlance;
        if (stopwatch.read() >= dueAt) dispatch({ type: 'conceal' });
        else schedule();
      },

      begin: () => setStage('playing'),
      showLayout: () => (options.stage === 'layout' ? setStage('layout') : undefined),
      advance: () => afterSave(moveOn),
      secondsNow: () => timeShown().seconds,

      mayPlayAgain() {
        const now = clock.monotonic();
        if (now >= resultGuardEnds) return true;
        resultGuardEnds = Math.max(resultGuardEnds, now + delays.nextRepeat);
        return false;
      },

      close() {
        if (game.phase.kind === 'revealing' && pairsLeftIn(game) === 0)
          dispatch({ type: 'conceal' });
        get().setVisible(false);
      },

      setVisible(nowVisible) {
        if (nowVisible === visible) return;
        visible = nowVisible;
        schedule();
        if (visible || actions.length === 0 || game.phase.kind === 'over') return;
        elapsed = playingTime();
        onPlay({ actions, elapsed }, game);
      },
    };
  });
}
