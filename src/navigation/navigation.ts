import { createStore } from 'zustand/vanilla';
import type { DueList } from '../games/due.js';
import type { Host } from '../games/host.js';
import type { Round } from '../games/round.js';
import { noticeLine, problemLine } from '../messages/game.js';
import type { Wording } from '../messages/wording.js';
import { isProblem } from '../problem.js';
import type { ReadonlyStore } from '../readonly-store.js';
import { mainMenuScreen, type Menu, type Screen } from './screens.js';

/** Where it gives a promise, later input waits for it. A `Problem` that it throws is shown. */
export type Act = () => void | Promise<void>;

export interface NavigationState {
  /** The last is showing, and going back uncovers the one before. With none, the run is over. */
  readonly screens: readonly Screen[];
  readonly wording: Wording;
  /** Why the last input could not be obeyed, until the next. */
  readonly error: string | undefined;
  /** What is being waited for, once that has taken a noticeable time. */
  readonly progress: string | undefined;
  /** Pictures are drawn in real pixels. That is known only once some have been shown. */
  readonly hasPixels: boolean;
  readonly hasSound: boolean;
  /** Absent until it has been counted. */
  readonly due: readonly DueList[] | undefined;
}

/** Where the player is. The full screen and line-by-line play both follow it. */
export interface Navigation {
  /** Components subscribe to this. Key handlers and menus ask through the functions below. */
  readonly store: ReadonlyStore<NavigationState>;
  readonly host: Host;
  /** Stops work that is under way when the player quits. */
  readonly quitting: AbortSignal;

  /** The one that is showing, or none once the run is over. */
  screen(): Screen | undefined;
  screens(): readonly Screen[];
  wording(): Wording;
  error(): string | undefined;

  push(screen: Screen): void;
  /** Takes the place of the screen that is showing. */
  replace(screen: Screen): void;
  /** Takes the place of every screen. */
  reset(...screens: Screen[]): void;
  /** Takes the place of every screen with a game. */
  showGame(round: Round): void;
  back(): void;
  /** Goes back as far as this menu. */
  backTo(name: Menu['name']): void;
  /** Goes back to the menu from which a field was reached, past any list of options. */
  backToMenu(): void;
  quit(): void;

  setWording(wording: Wording): void;
  setProgress(progress: string | undefined): void;
  setDue(due: readonly DueList[]): void;
  setPixels(hasPixels: boolean): void;
  setSound(hasSound: boolean): void;
  /** Gives the signal by which work that begins now is stopped, by quitting or by `stopWaiting`. */
  beginWait(): AbortSignal;
  stopWaiting(): void;
  attempt(act: Act): void | Promise<void>;
}

export function createNavigation(host: Host, wording: Wording): Navigation {
  const store = createStore<NavigationState>(() => ({
    screens: [],
    wording,
    error: undefined,
    progress: undefined,
    hasPixels: false,
    hasSound: host.sound ?? host.settings.getState().sound,
    due: undefined,
  }));
  let hasPlayed = false;
  const quitting = new AbortController();
  let waiting = new AbortController();
  host.notices.wordWith((problem) => noticeLine(problem, store.getState().wording));
  const screens = (): readonly Screen[] => store.getState().screens;
  /** Work that was under way when the player quit must not bring a screen back. */
  const show = (stack: readonly Screen[]): void =>
    store.setState({ screens: quitting.signal.aborted ? [] : stack });

  function backUntil(isWanted: (menu: Menu) => boolean): void {
    const index = screens().findLastIndex(
      (screen) => screen.kind === 'menu' && isWanted(screen.menu),
    );
    show(screens().slice(0, index + 1));
  }

  function showProblem(error: unknown): void {
    if (!isProblem(error)) throw error;
    store.setState({ error: problemLine(error, store.getState().wording) });
  }

  return {
    host,
    store,
    quitting: quitting.signal,
    screens,
    screen: () => screens().at(-1),
    wording: () => store.getState().wording,
    error: () => store.getState().error,

    push: (screen) => show([...screens(), screen]),
    replace: (screen) => show([...screens().slice(0, -1), screen]),
    reset: (...stack) => show(stack),
    showGame(round) {
      show([{ kind: 'game', round, isFirst: !hasPlayed, typed: '', button: 0, scroll: 0 }]);
      hasPlayed = true;
    },
    back: () => show(screens().slice(0, -1)),
    backTo: (wanted) => backUntil(({ name }) => name === wanted),
    backToMenu: () => backUntil(({ name }) => name !== 'options'),
    quit() {
      quitting.abort();
      show([]);
    },

    beginWait() {
      waiting = new AbortController();
      return AbortSignal.any([quitting.signal, waiting.signal]);
    },
    stopWaiting: () => waiting.abort(),
    setWording: (next) => store.setState({ wording: next }),
    setProgress: (progress) => store.setState({ progress }),
    setDue: (due) => store.setState({ due }),
    setPixels: (hasPixels) => store.setState({ hasPixels }),
    setSound: (hasSound) => store.setState({ hasSound }),
    attempt(act) {
      if (store.getState().error) store.setState({ error: undefined });
      try {
        return act()?.catch(showProblem);
      } catch (error) {
        return showProblem(error);
      }
    },
  };
}

/** A debug game has no way to the menu, so no game started there is ever unsaved. */
export async function goToMenu(nav: Navigation): Promise<void> {
  if (nav.host.debug) return;
  await nav.host.leave();
  nav.reset(mainMenuScreen(nav.host));
}

/** Ends the full screen, after which the run goes on by ear. A debug game could not be resumed. */
export function switchToSpeech(nav: Navigation): void {
  if (nav.host.debug) return;
  nav.host.remember({ isSpoken: true });
  nav.quit();
}
