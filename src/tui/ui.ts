import type { DOMElement } from 'ink';
import { createContext, createRef, type RefObject, useContext } from 'react';
import { useStore } from 'zustand/react';
import { createStore, type StoreApi } from 'zustand/vanilla';
import type { Wording } from '../messages/wording.js';
import type { Navigation, NavigationState } from '../navigation/navigation.js';
import type { WindowSize } from '../system/window.js';
import { createGallery, type Gallery } from './pictures/gallery.js';
import { createPictures, type Pictures } from './pictures/pictures.js';
import type {} from './terminal/cells.js';
import type { Pixels } from './terminal/terminal.js';
import type { Theme } from './theme.js';

interface DisplayState {
  readonly window: WindowSize;
  /** False while the shell has the terminal. */
  readonly isShown: boolean;
  /** The lines of the notice across the top, if any. */
  readonly notice: readonly string[];
}

/** All that the full screen's components and key handlers share. */
export interface Ui {
  readonly nav: Navigation;
  readonly display: StoreApi<DisplayState>;
  readonly theme: Theme;
  readonly gallery: Gallery;
  readonly pictures: Pictures;
  /** What Ink has laid out, so that clicks and scrolling need no layout of their own. */
  readonly root: RefObject<DOMElement | null>;
  readonly scrolled: RefObject<DOMElement | null>;
}

export const smallestWindow: WindowSize = { columns: 40, rows: 10 };

export function isUsable({ columns, rows }: WindowSize): boolean {
  return columns >= smallestWindow.columns && rows >= smallestWindow.rows;
}

export function createUi(nav: Navigation, theme: Theme, window: WindowSize, pixels?: Pixels): Ui {
  const gallery = createGallery(nav.host.installFolder, nav.host.copies);
  return {
    nav,
    theme,
    gallery,
    display: createStore<DisplayState>(() => ({ window, isShown: true, notice: [] })),
    pictures: createPictures(gallery, theme.depth, nav.host.clock, pixels),
    root: createRef(),
    scrolled: createRef(),
  };
}

export const UiContext = createContext<Ui | undefined>(undefined);

export function useUi(): Ui {
  const ui = useContext(UiContext);
  if (!ui) throw new Error('This component must be inside App');
  return ui;
}

export function useTheme(): Theme {
  return useUi().theme;
}

/** The selector must give a stable value: a fresh object each time would render without end. */
export function useNavigation<T>(selector: (state: NavigationState) => T): T {
  return useStore(useUi().nav.store, selector);
}

export function useWording(): Wording {
  return useNavigation(({ wording }) => wording);
}

export function useWindow(): WindowSize {
  return useStore(useUi().display, ({ window }) => window);
}
