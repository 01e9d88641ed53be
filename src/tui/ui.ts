import { createStore, type StoreApi } from 'zustand/vanilla';
import { at } from '../arrays.js';
import type { Settings } from '../saves/settings.js';
import type { Host } from '../store/host.js';
import type { Screen } from './screens.js';
import type { WindowSize } from './terminal/painter.js';
import type { Theme } from './theme.js';

/** What the full screen knows beyond the game itself. */
export interface UiState {
  /** The last is showing; going back uncovers the one before. */
  readonly screens: readonly Screen[];
  readonly window: WindowSize;
  /** False while the shell has the terminal. */
  readonly isShown: boolean;
  readonly settings: Settings;
  /** Why the last key could not be obeyed, until the next. */
  readonly error: string | undefined;
  /** The lines of the notice across the top, if any. */
  readonly notice: readonly string[];
  /** Printed once the shell has its screen back, where it can be copied. */
  readonly farewell?: string | undefined;
}

export interface Ui {
  readonly store: StoreApi<UiState>;
  readonly host: Host;
  readonly theme: Theme;
  readonly quit: () => void;
  push(screen: Screen): void;
  /** Takes the place of the screen that is showing. */
  replace(screen: Screen): void;
  /** Takes the place of every screen. */
  reset(screen: Screen): void;
  /** Going back from the only screen quits. */
  back(count?: number): void;
  remember(changes: Partial<Settings>): void;
}

export function topScreen({ screens }: UiState): Screen {
  return at(screens, screens.length - 1);
}

export type UiOptions = Pick<Ui, 'host' | 'theme' | 'quit'> & Pick<UiState, 'window'>;

/** It has no screen until the first `reset`. */
export function createUi({ window, ...options }: UiOptions): Ui {
  const { host, quit } = options;
  const store = createStore<UiState>(() => ({
    screens: [],
    window,
    isShown: true,
    settings: host.preferences.get(),
    error: undefined,
    notice: [],
  }));
  const keeping = (dropped: number, ...added: Screen[]): void =>
    store.setState(({ screens }) => ({
      screens: [...screens.slice(0, screens.length - dropped), ...added],
    }));
  return {
    ...options,
    store,
    push: (screen) => keeping(0, screen),
    replace: (screen) => keeping(1, screen),
    reset: (screen) => store.setState({ screens: [screen] }),
    back: (count = 1) => (store.getState().screens.length > count ? keeping(count) : quit()),
    remember(changes) {
      host.preferences.change(changes);
      store.setState({ settings: host.preferences.get() });
    },
  };
}
