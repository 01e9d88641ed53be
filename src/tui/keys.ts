import type { Screen } from '../navigation/screens.js';
import { commandFor } from './bindings.js';
import { gamePart, pressInGame } from './game/keys.js';
import { layoutOf } from './game/layout.js';
import { pauseGame, pressInPause } from './game/Pause.js';
import { pressInEntry } from './menu/Entry.js';
import { pressInMenu } from './menu/MenuScreen.js';
import { pressInPage } from './pages/Pages.js';
import { type Target, targetAt } from './parts/clicks.js';
import { pressInReplay } from './replay/ReplayScreen.js';
import type { Key } from './terminal/key-decoder.js';
import { isUsable, type Ui } from './ui.js';

/** A key, and for a click what it landed on. */
export interface Press extends Key {
  readonly target?: Target | undefined;
}

export type KeyHandler = (key: Key) => void | Promise<void>;

export interface TerminalControls {
  suspend(): void | Promise<void>;
  repaint(): void;
}

/** Quitting has to be possible in a window of any size. */
function fits(ui: Ui, screen: Screen): boolean {
  const { window } = ui.display.getState();
  if (screen.kind === 'replay')
    {return (
      layoutOf(screen.replay.store.getState(), window, ui.nav.wording(), ui.theme) !== undefined
    );}
  if (screen.kind !== 'game' || gamePart(screen.round.store.getState()) !== 'board')
    {return screen.kind === 'pause' || isUsable(window);}
  return layoutOf(screen.round.store.getState(), window, ui.nav.wording(), ui.theme) !== undefined;
}

/** A game runs only while its board can be seen. This follows every key and change of window. */
export function showOrHideGame(ui: Ui): void {
  const screens = ui.nav.screens();
  for (const screen of screens) {
    if (screen.kind !== 'game') continue;
    const isSeen = screen === screens.at(-1) && ui.display.getState().isShown && fits(ui, screen);
    screen.round.store.getState().setVisible(isSeen);
  }
}

function pressOn(ui: Ui, screen: Screen, key: Key): void | Promise<void> {
  if (!fits(ui, screen)) {
    if (key.name !== 'q' && key.name !== 'escape') return;
    const game = ui.nav.screens().find((open) => open.kind === 'game');
    return game && gamePart(game.round.store.getState()) !== 'result'
      ? pauseGame(ui, game.round)
      : ui.nav.quit();
  }
  const target =
    key.name === 'click' && key.at && ui.root.current
      ? targetAt(ui.root.current, key.at)
      : undefined;
  const press: Press = target?.key ? { name: target.key } : { ...key, target };
  switch (screen.kind) {
    case 'menu':
      return pressInMenu(ui, screen, press);
    case 'entry':
      return pressInEntry(ui, screen, press);
    case 'game':
      return pressInGame(ui, screen, press);
    case 'pause':
      return pressInPause(ui, screen, press);
    case 'replay':
      return pressInReplay(ui, screen.replay, press);
    default:
      return pressInPage(ui, screen, press);
  }
}

/** Sends each key to the screen that is showing. No key waits for a render. */
export function createKeyHandler(ui: Ui, terminal: TerminalControls): KeyHandler {
  function route(key: Key): void | Promise<void> {
    const screen = ui.nav.screen();
    switch (commandFor('everywhere', key, ui.nav.wording().t)) {
      case 'interrupt':
        return ui.nav.quit();
      case 'suspend':
        return terminal.suspend();
      case 'redraw':
        return terminal.repaint();
      case undefined:
        return screen && pressOn(ui, screen, key);
    }
  }
  return (key) => {
    const working = ui.nav.attempt(() => route(key));
    return working ? working.then(() => showOrHideGame(ui)) : showOrHideGame(ui);
  };
}
