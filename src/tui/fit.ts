import { type GameScreen, type ReplayScreen, type Screen, smallestWindow } from './screens.js';
import { neededWindow, type TableLayout, tableLayout, type TableNeeds } from './table/layout.js';
import type { WindowSize } from './terminal/painter.js';
import type { Theme } from './theme.js';

type TableScreen = GameScreen | ReplayScreen;

function needsOf(screen: TableScreen, { lettering }: Theme): TableNeeds {
  const { view, inPlay } = (screen.kind === 'game' ? screen.round.store : screen.store).getState();
  return { rules: view.rules, inPlay, lettering, isReplay: screen.kind === 'replay' };
}

/** By game: the layout for the latest window. The same object keeps components from redrawing. */
const layouts = new WeakMap<object, { window: WindowSize; layout: TableLayout | undefined }>();

export function layoutOf(
  screen: TableScreen,
  window: WindowSize,
  theme: Theme,
): TableLayout | undefined {
  const needs = needsOf(screen, theme);
  const known = layouts.get(needs.inPlay);
  if (known?.window === window) return known.layout;
  const layout = tableLayout(needs, window);
  layouts.set(needs.inPlay, { window, layout });
  return layout;
}

/** The size that a screen needs, where the window is smaller than that. */
export function shortfall(
  screen: Screen,
  window: WindowSize,
  theme: Theme,
): WindowSize | undefined {
  if (screen.kind === 'game' || screen.kind === 'replay') {
    return layoutOf(screen, window, theme)
      ? undefined
      : neededWindow(needsOf(screen, theme), window);
  }
  // Quitting must be possible in a window of any size.
  if (screen.kind === 'page' && screen.keys === 'quitting') return undefined;
  const fits = window.columns >= smallestWindow.columns && window.rows >= smallestWindow.rows;
  return fits ? undefined : smallestWindow;
}
