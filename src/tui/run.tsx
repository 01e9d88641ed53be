import chalk from 'chalk';
import { render } from 'ink';
import type { PictureChoice } from '../config.js';
import { isTypingPairs } from '../menus/typed-pairs.js';
import type { Navigation } from '../navigation/navigation.js';
import { windowSize } from '../system/window.js';
import { App } from './App.js';
import { createKeyHandler, showOrHideGame } from './keys.js';
import { showNotices } from './parts/TopLine.js';
import type { ColourDepth } from './terminal/colours.js';
import { openTerminal, type Terminal } from './terminal/terminal.js';
import { createTheme } from './theme.js';
import { createUi } from './ui.js';

interface FullScreenOptions {
  readonly depth: ColourDepth;
  readonly mouse: boolean;
  /** In place of what the menu remembers, until that is changed. */
  readonly pictures: PictureChoice | undefined;
}

/** Runs until no screen is left, and always gives the terminal back. */
export async function runFullScreen(
  nav: Navigation,
  { depth, mouse, pictures }: FullScreenOptions,
): Promise<void> {
  if (!nav.screen()) return;
  // The theme decides on colour. Left to itself, Ink's chalk would drop bold and inverse with it.
  chalk.level = 3;
  const theme = createTheme(nav.wording().lettering === 'ascii', depth);
  const ui = createUi(nav, theme, windowSize(), {
    mark: (...picture) => terminal.pixels.mark(...picture),
    prepare: (key) => terminal.pixels.prepare(key),
    expect: () => terminal.pixels.expect(),
  });
  const terminal: Terminal = openTerminal({
    pictures: pictures ?? nav.host.settings.getState().pictures,
    clock: nav.host.clock,
    mouse,
    onKey: createKeyHandler(ui, {
      suspend: () => terminal.suspend(),
      repaint: () => terminal.repaint(),
    }),
    wait: nav.store,
    takesLines: () => isTypingPairs(nav.screen()),
    onWindow(window, isShown) {
      ui.display.setState({ window, isShown });
      showOrHideGame(ui);
    },
    onPixels: (hasPixels) => nav.setPixels(hasPixels),
    beforeStopping: () => nav.host.autosave.pending(),
    onHangUp: () => nav.quit(),
  });
  const stopNotices = showNotices(ui);
  // Mounted empty first: Ink reports a crash only to those already waiting for its exit.
  const ink = render(undefined, terminal.inkOptions);
  const stopFollowing = nav.host.settings.subscribe((settings, before) => {
    if (settings.pictures !== before.pictures) terminal.choosePictures(settings.pictures);
  });
  const unsubscribe = nav.store.subscribe(({ screens }) => {
    if (screens.length === 0) ink.unmount();
  });
  try {
    const exit = ink.waitUntilExit();
    showOrHideGame(ui);
    ink.rerender(<App ui={ui} />);
    await exit;
  } finally {
    stopFollowing();
    unsubscribe();
    await terminal.close();
    stopNotices();
  }
}
