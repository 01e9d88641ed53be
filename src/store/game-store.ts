import { createStore } from 'zustand/vanilla';
import { type Action, type Game, pairsLeftIn } from '../engine/game.js';
import { reduce, type Refusal, replay } from '../engine/reducer.js';
import type { PlaceIndex } from '../engine/size.js';
import { debugLayoutOf, type Place, viewOf } from '../engine/view.js';
import type { ReadonlyStore } from '../readonly-store.js';
import type { GameRecord } from '../saves/record.js';
import { chooseCard } from '../strategy/bots.js';
import { type BotRandom, botRandomFor, knowledgeOf } from '../strategy/knowledge.js';
import type { Clock } from '../system/clock.js';
import {
  type BoardState,
  facesInPlay,
  isComputersTurn,
  isWaiting,
  positionShown,
} from './board-state.js';
import { movedBy, nextFaceDown, stepToward } from './cursor.js';
import { createInputGuard, type KeyKind, noGuard } from './input-guard.js';
import { delays, type Pace, waitIn } from './pace.js';
import { createPhaseTimer, type Motion } from './phase-timer.js';

type FlipRefusal = Refusal | 'too-soon';

/** Front ends report what was pressed. Whether it counts is decided here. */
interface GameCommands {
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

type Stage = 'new-words' | 'layout' | 'playing';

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

function cardsShown(game: Game, stage: Stage): ReturnType<typeof positionShown> & { stage: Stage } {
  const shown = { ...positionShown(game), stage };
  return stage === 'layout' ? { ...shown, view: debugLayoutOf(game), hint: [] } : shown;
}

function computersChoice(game: Game, random: BotRandom): PlaceIndex | undefined {
  const level = game.start.rules.seats[game.turn]?.bot;
  if (!level || game.phase.kind !== 'choosing') return undefined;
  return chooseCard(level, knowledgeOf(game), random);
}

export function createGameStore(options: GameStoreOptions): GameStore {
  const { record, clock, pace, onPlay } = options;
  const { rules } = record.start;
  const random = botRandomFor(record.deal);
  const inPlay = facesInPlay(record);
  const timer = createPhaseTimer(clock, record.elapsed, options.animation);
  const guard = pace === 'stepped' ? noGuard : createInputGuard(clock);
  let { actions, elapsed } = record;
  let game = replay(record.start, actions);
  let visible = false;

  const isRevealing = (): boolean => game.phase.kind === 'revealing';
  /** It runs from the first flip to the last match, and not through that match's reveal. */
  const playingTime = (): number =>
    actions.length === 0 || pairsLeftIn(game) === 0 ? elapsed : timer.now();
  const secondsNow = (): number => Math.floor(playingTime() / 1000);
  const timeShown = (): Motion & { seconds: number } => ({
    seconds: secondsNow(),
    ...timer.motion(),
  });

  function beginPhase(before?: readonly Place[]): void {
    timer.begin({ wait: waitIn(viewOf(game), inPlay), isReveal: isRevealing(), before });
  }

  function afterSave(act: () => void): void | Promise<void> {
    const saving = options.pendingSave();
    return saving ? saving.then(act) : act();
  }

  beginPhase();
  return createStore<GameState>((set, get) => {
    const isRunning = (): boolean =>
      visible && get().stage === 'playing' && game.phase.kind !== 'over';

    /** The timer is set anew after every change, so no old one can touch a new state. */
    function schedule(): void {
      if (isRunning()) timer.run(pace === 'stepped' ? undefined : onTick);
      else timer.stop();
    }

    function onTick(): void {
      if (!timer.isDue()) set(timeShown());
      else if (!moveComputersCursor()) moveOn();
      schedule();
    }

    /** Gives whether the cursor had still to travel to the computer's card. */
    function moveComputersCursor(): boolean {
      const { cursor: from = 0 } = get();
      const target = pace === 'animated' ? computersChoice(game, random) : undefined;
      if (target === undefined || target === from) return false;
      const cursor = stepToward(rules.size, from, target);
      timer.extend(cursor === target ? delays.computerAims : delays.computerStep);
      set({ cursor, ...timeShown() });
      return true;
    }

    function moveOn(): void {
      if (!isRunning()) return;
      const place = computersChoice(game, random);
      if (place !== undefined) dispatch({ type: 'flip', place });
      else if (isRevealing()) dispatch({ type: 'conceal' });
    }

    function dispatch(action: Action): void {
      const step = reduce(game, action);
      if ('refusal' in step) return set({ refusal: step.refusal });
      if (actions.length === 0) timer.reset();
      elapsed = playingTime();
      actions = [...actions, { ...action, at: elapsed }];
      game = step.game;
      beginPhase(get().view.places);
      if (game.phase.kind === 'over') guard.noteGameOver();
      onPlay({ actions, elapsed }, game);
      const cursor = action.type === 'flip' ? action.place : get().cursor;
      set({ ...cardsShown(game, 'playing'), cursor, refusal: undefined, ...timeShown() });
      schedule();
    }

    function admits(kind: KeyKind): boolean {
      const isOutOfTurn = isWaiting(get().view);
      if (!guard.holdsBack(kind, isOutOfTurn)) return true;
      const wouldHaveCounted = kind !== 'step' && game.phase.kind === 'choosing' && !isOutOfTurn;
      if (wouldHaveCounted) set({ refusal: 'too-soon' });
      return false;
    }

    function steer(cursor: PlaceIndex | undefined): void {
      get().noteKey('step');
      if (cursor !== undefined && !isComputersTurn(get().view)) set({ cursor, refusal: undefined });
    }

    function setStage(stage: Stage): void {
      timer.skipTurning();
      set({ ...cardsShown(game, stage), ...timeShown() });
      schedule();
    }

    return {
      ...cardsShown(game, options.stage),
      ...timeShown(),
      inPlay,
      isAnimated: options.animation,
      cursor: actions.findLast((action) => action.type === 'flip')?.place ?? 0,
      refusal: undefined,

      flip(place) {
        if (!isRunning() || guard.isRepeat(place)) return;
        if (!admits('other')) return rules.reveal === 'key' ? get().endReveal() : undefined;
        const isJustTurned = game.phase.kind === 'revealing' && place === game.phase.second;
        if (isJustTurned) return get().endReveal();
        return afterSave(() => {
          if (isRunning() && isRevealing()) dispatch({ type: 'conceal' });
          if (!isRunning()) return;
          dispatch({ type: 'flip', place });
          if (isRevealing()) guard.noteSecondCard(place);
        });
      },

      moveCursor: (rows, columns) => steer(movedBy(rules.size, get().cursor ?? 0, rows, columns)),
      nextCard: () => steer(nextFaceDown(get().view, get().cursor ?? 0)),

      noteKey(kind) {
        const counts = admits(kind);
        if (rules.reveal === 'key') get().endReveal();
        return counts;
      },

      endReveal() {
        if (!isRunning() || !isRevealing()) return;
        if (!isWaiting(get().view)) return dispatch({ type: 'conceal' });
        if (rules.reveal !== 'key') return;
        timer.limitReveal(delays.sharedGlance);
        if (timer.isDue()) dispatch({ type: 'conceal' });
        else schedule();
      },

      begin: () => setStage('playing'),
      showLayout: () => (options.stage === 'layout' ? setStage('layout') : undefined),
      advance: () => afterSave(moveOn),
      secondsNow,
      mayPlayAgain: () => guard.hasSeenResult(),

      close() {
        if (isRevealing() && pairsLeftIn(game) === 0) dispatch({ type: 'conceal' });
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
