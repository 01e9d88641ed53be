import { isProblem } from '../../problem.js';
import { commandFor } from '../bindings.js';
import { shortfall } from '../fit.js';
import { hintsFor } from '../hints.js';
import { quitPage } from '../pages/quit.js';
import type { Key } from '../terminal/key-decoder.js';
import { topScreen, type Ui } from '../ui.js';
import { pressInGame } from './game-keys.js';
import { pressInEntry, pressInMenu } from './menu-keys.js';
import { pressInPage } from './page-keys.js';
import { pressInReplay } from './replay-keys.js';
import { createTurnGuard } from './turn-guard.js';

export type KeyHandler = (key: Key) => void | Promise<void>;

export interface TerminalControls {
  suspend(): void;
  repaint(): void;
}

/** A click on a hint in the footer presses its key. */
function keyMeant(ui: Ui, key: Key): Key {
  const state = ui.store.getState();
  const { name, at } = key;
  if (name !== 'click' || at?.y !== state.window.rows - 1) return key;
  const hint = hintsFor(state, ui.theme).find(({ x, width }) => at.x >= x && at.x < x + width);
  const [only, another] = hint?.keys ?? [];
  return only && !another ? { name: only } : key;
}

/** Sends each key to the screen that is showing. No key waits for a render. */
export function createKeyHandler(ui: Ui, terminal: TerminalControls): KeyHandler {
  const guard = createTurnGuard(ui.host.clock);

  function route(pressed: Key): void | Promise<void> {
    const anywhere = commandFor('everywhere', pressed);
    if (anywhere === 'interrupt') return ui.quit();
    if (anywhere === 'suspend') return terminal.suspend();
    if (anywhere === 'redraw') return terminal.repaint();

    const state = ui.store.getState();
    const screen = topScreen(state);
    if (shortfall(screen, state.window, ui.theme)) {
      if (pressed.name !== 'q') return;
      return state.screens[0]?.kind === 'game' ? ui.push(quitPage(ui)) : ui.quit();
    }
    const key = keyMeant(ui, pressed);
    switch (screen.kind) {
      case 'game':
        return pressInGame(ui, screen, key, guard);
      case 'menu':
        return pressInMenu(ui, screen, key);
      case 'entry':
        return pressInEntry(ui, screen, key);
      case 'page':
        return pressInPage(ui, screen, key);
      case 'replay':
        return pressInReplay(ui, screen, key);
    }
  }

  function showProblem(error: unknown): void {
    if (!isProblem(error)) throw error;
    ui.store.setState({ error: error.message });
  }

  return (key) => {
    if (ui.store.getState().error) ui.store.setState({ error: undefined });
    try {
      return route(key)?.catch(showProblem);
    } catch (error) {
      return showProblem(error);
    }
  };
}
