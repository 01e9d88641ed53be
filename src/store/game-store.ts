import { createStore } from 'zustand/vanilla';
import { clamp } from '../arrays.js';
import { type Action, pairsLeftIn } from '../engine/game.js';
import { reduce, replay } from '../engine/reducer.js';
import type { BotLevel } from '../engine/seats.js';
import { columnOf, placeAt, type PlaceIndex, rowOf } from '../engine/size.js';
import { debugLayoutOf, viewOf } from '../engine/view.js';
import type { GameRecord } from '../saves/record.js';
import { chooseCard } from '../strategy/bots.js';
import { botRandomFor, knowledgeOf } from '../strategy/knowledge.js';
import {
  type BoardState,
  facesInPlay,
  isComputersTurn,
  isHandingOver,
  isWaiting,
  type ReadonlyStore,
} from './board-state.js';
import { type Cancel, type Clock, createStopwatch } from './clock.js';
import { delays, type Pace, stepToward } from './pace.js';

export interface GameCommands {
  /** A person turns a card. During their own reveal this ends it and plays on. */
  flip(place: PlaceIndex): void;
  moveCursor(rows: number, columns: number): void;
  /** A person has seen enough. A timed reveal that others are watching runs its course. */
  endReveal(): void;
  /** Turns the debug layout face down and starts the game. */
  endLayout(): void;
  /** Ends the reveal or makes a computer's move now, without waiting for a timer. */
  advance(): void;
  /** The clock and every timer run only while the board can be seen. It starts hidden. */
  setVisible(visible: boolean): void;
  /** Stops for good. A game whose last pair is still showing is finished first. */
  close(): void;
}

export interface GameState extends BoardState, GameCommands {}

export type GameStore = ReadonlyStore<GameState>;

export interface GameStoreOptions {
  readonly record: GameRecord;
  readonly clock: Clock;
  readonly pace: Pace;
  readonly debug: boolean;
  /** Called after every action, and whenever the clock stops. The record is not in the state. */
  readonly onRecord: (record: GameRecord, finished: boolean) => void;
}

export function createGameStore(options: GameStoreOptions): GameStore {
  const { clock, pace, onRecord } = options;
  const { rules, cards } = options.record.setup;
  const random = botRandomFor(options.record.deal);
  const stopwatch = createStopwatch(clock, options.record.elapsed);
  let { record } = options;
  let game = replay(record.setup, record.actions);
  let visible = false;
  /** Stopwatch readings: when the phase began, and when the game next moves on by itself. */
  let phaseBegan = stopwatch.read();
  let dueAt = phaseBegan + waitInPhase();
  let cancelTimer: Cancel | undefined;

  function computerToMove(): BotLevel | undefined {
    return game.phase.kind === 'choosing' ? rules.seats[game.turn]?.bot : undefined;
  }

  function waitInPhase(): number {
    if (game.phase.kind === 'revealing') {
      return rules.reveal === 'key' ? Infinity : Math.round(rules.reveal * 1000);
    }
    return computerToMove() ? delays.computerThinks : Infinity;
  }

  /** The playing time, which ends with the last match and not with its reveal. */
  const elapsed = (): number => (pairsLeftIn(game) === 0 ? record.elapsed : stopwatch.read());

  function timeShown(): Pick<BoardState, 'seconds' | 'revealLeft'> {
    const isCountingDown = game.phase.kind === 'revealing' && rules.reveal !== 'key';
    const tenths = Math.max(0, Math.ceil((dueAt - stopwatch.read()) / 100));
    return {
      seconds: Math.floor(elapsed() / 1000),
      revealLeft: isCountingDown ? tenths : undefined,
    };
  }

  function computersChoice(): PlaceIndex | undefined {
    const level = computerToMove();
    return level && chooseCard(level, knowledgeOf(game), random);
  }

  return createStore<GameState>((set, get) => {
    const isRunning = (): boolean =>
      visible && get().debug !== 'layout' && game.phase.kind !== 'over';

    /** There is one timer, set anew after every change, so no old one can touch a new state. */
    function schedule(): void {
      cancelTimer?.();
      stopwatch.setRunning(isRunning());
      if (!isRunning() || pace === 'stepped') return;
      const now = stopwatch.read();
      const untilTick = game.phase.kind === 'revealing' ? 100 : 1000 - (now % 1000);
      cancelTimer = clock.after(clamp(dueAt - now, 0, untilTick), onTimer);
    }

    function onTimer(): void {
      if (stopwatch.read() < dueAt) set(timeShown());
      else if (!moveComputersCursor()) get().advance();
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

    function dispatch(action: Action): void {
      const step = reduce(game, action);
      if ('refusal' in step) return set({ refusal: step.refusal });
      const at = elapsed();
      game = step.game;
      record = { ...record, actions: [...record.actions, { ...action, at }], elapsed: at };
      phaseBegan = stopwatch.read();
      dueAt = phaseBegan + waitInPhase();
      onRecord(record, game.phase.kind === 'over');
      const cursor = action.type === 'flip' ? action.place : get().cursor;
      set({ view: viewOf(game), cursor, refusal: undefined, ...timeShown() });
      schedule();
    }

    return {
      view: options.debug ? debugLayoutOf(game) : viewOf(game),
      inPlay: facesInPlay(cards),
      cursor: record.actions.findLast((action) => action.type === 'flip')?.place ?? 0,
      refusal: undefined,
      debug: options.debug ? 'layout' : 'off',
      ...timeShown(),

      flip(place) {
        if (!isRunning()) return;
        if (isWaiting(get().view)) return set({ refusal: 'not-your-turn' });
        if (game.phase.kind === 'revealing') dispatch({ type: 'conceal' });
        if (isRunning()) dispatch({ type: 'flip', place });
      },

      moveCursor(rows, columns) {
        const { cursor = 0, view } = get();
        if (isComputersTurn(view)) return;
        const row = clamp(rowOf(rules.size, cursor) + rows, 0, rules.size.rows - 1);
        const column = clamp(columnOf(rules.size, cursor) + columns, 0, rules.size.columns - 1);
        set({ cursor: placeAt(rules.size, row, column), refusal: undefined });
      },

      endReveal() {
        if (!isRunning() || game.phase.kind !== 'revealing') return;
        if (!isHandingOver(get().view)) return dispatch({ type: 'conceal' });
        if (rules.reveal !== 'key') return;
        dueAt = phaseBegan + delays.sharedGlance;
        if (stopwatch.read() >= dueAt) dispatch({ type: 'conceal' });
        else schedule();
      },

      endLayout() {
        if (get().debug !== 'layout') return;
        set({ debug: 'playing', view: viewOf(game) });
        schedule();
      },

      advance() {
        if (!isRunning()) return;
        const place = computersChoice();
        if (place !== undefined) dispatch({ type: 'flip', place });
        else if (game.phase.kind === 'revealing') dispatch({ type: 'conceal' });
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
        if (visible || record.actions.length === 0 || game.phase.kind === 'over') return;
        record = { ...record, elapsed: elapsed() };
        onRecord(record, false);
      },
    };
  });
}
