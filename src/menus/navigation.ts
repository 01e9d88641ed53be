import { createStore, type StoreApi } from 'zustand/vanilla';
import type { Rules } from '../engine/rules.js';
import type { Wording } from '../messages/wording.js';
import { isProblem } from '../problem.js';
import type { Settings } from '../saves/settings.js';
import type { Host } from '../store/host.js';
import { mainMenuScreen, type Menu, type Screen } from './screens.js';

/** Where it gives a promise, later input waits for it. A `Problem` that it throws is shown. */
export type Act = () => void | Promise<void>;

export interface NavigationState {
  /** The last is showing, and going back uncovers the one before. With none, the run is over. */
  readonly screens: readonly Screen[];
  readonly settings: Settings;
  readonly wording: Wording;
  /** Why the last input could not be obeyed, until the next. */
  readonly error: string | undefined;
}

/** Where the player is. The full screen and line-by-line play both follow it. */
export interface Navigation {
  readonly store: StoreApi<NavigationState>;
  readonly host: Host;
  /** Someone is there to answer questions, as on a terminal. */
  readonly isAttended: boolean;
  /** Where the game's own files are. */
  readonly installFolder: string;
  push(screen: Screen): void;
  /** Takes the place of the screen that is showing. */
  replace(screen: Screen): void;
  /** Takes the place of every screen. */
  reset(screen: Screen): void;
  back(): void;
  /** Goes back as far as one of these menus. */
  backTo(...names: Menu['name'][]): void;
  quit(): void;
  remember(changes: Partial<Settings>): void;
  attempt(act: Act): void | Promise<void>;
}

export type NavigationOptions = Pick<Navigation, 'host' | 'isAttended' | 'installFolder'> &
  Pick<NavigationState, 'wording'>;

export function topScreen({ screens }: NavigationState): Screen | undefined {
  return screens.at(-1);
}

export function createNavigation({ wording, ...options }: NavigationOptions): Navigation {
  const { preferences } = options.host;
  const store = createStore<NavigationState>(() => ({
    screens: [],
    settings: preferences.get(),
    wording,
    error: undefined,
  }));
  const change = (to: (screens: readonly Screen[]) => Screen[]): void =>
    store.setState(({ screens }) => ({ screens: to(screens) }));

  function showProblem(error: unknown): void {
    if (!isProblem(error)) throw error;
    store.setState({ error: error.message });
  }

  return {
    ...options,
    store,
    push: (screen) => change((screens) => [...screens, screen]),
    replace: (screen) => change((screens) => [...screens.slice(0, -1), screen]),
    reset: (screen) => change(() => [screen]),
    back: () => change((screens) => screens.slice(0, -1)),
    backTo: (...names) =>
      change((screens) =>
        screens.slice(
          0,
          1 +
            screens.findLastIndex(
              (screen) => screen.kind === 'menu' && names.includes(screen.menu.name),
            ),
        ),
      ),
    quit: () => change(() => []),
    remember(changes) {
      preferences.change(changes);
      store.setState({ settings: preferences.get() });
    },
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

export function changeRules(nav: Navigation, changes: Partial<Rules>): void {
  nav.remember({ rules: { ...nav.store.getState().settings.rules, ...changes } });
}

/** A debug game has no way to the menu, so no game started there is ever unsaved. */
export async function goToMenu(nav: Navigation): Promise<void> {
  if (nav.host.debug) return;
  await nav.host.leave();
  nav.reset(mainMenuScreen(nav.host));
}
