import { type Act, switchToSpeech } from '../navigation/navigation.js';
import type { Screen } from '../navigation/screens.js';
import { createRepeatGuard } from '../store/repeat-guard.js';
import { commandFor } from './bindings.js';
import { gamePart } from './game/keys.js';
import { pauseGame } from './game/Pause.js';
import { type Press, targetAt } from './parts/clicks.js';
import { partsOf } from './screens.js';
import type { Key } from './terminal/key-decoder.js';
import type { Ui } from './ui.js';

type KeyHandler = (key: Key) => void | Promise<void>;

interface TerminalControls {
  suspend(): void | Promise<void>;
  repaint(): void;
}

function fitsWindow(ui: Ui, screen: Screen): boolean {
  return !partsOf(screen.kind).needs(ui, screen, ui.display.getState().window);
}

/** A game runs only while its board can be seen. This follows every key and change of window. */
export function showOrHideGame(ui: Ui): void {
  const screens = ui.nav.screens();
  for (const screen of screens) {
    if (screen.kind !== 'game') continue;
    const isSeen =
      screen === screens.at(-1) && ui.display.getState().isShown && fitsWindow(ui, screen);
    screen.round.store.getState().setVisible(isSeen);
  }
}

/** In a window that is too small, the only thing to do is to leave. */
function pressWhileHidden(ui: Ui, key: Key): void {
  if (key.name !== 'q' && key.name !== 'escape') return;
  const game = ui.nav.screens().find((screen) => screen.kind === 'game');
  const isUnderWay = game && gamePart(game.round.store.getState()) !== 'result';
  if (isUnderWay) pauseGame(ui, game.round);
  else ui.nav.quit();
}

/** A click on one of the footer's hints counts as that key. */
function pressOf(ui: Ui, key: Key): Press {
  const root = ui.root.current;
  if (key.name !== 'click' || !key.at || !root) return key;
  const target = targetAt(root, key.at);
  return target?.key ? { name: target.key } : { ...key, target };
}

function pressOn(ui: Ui, screen: Screen, key: Key): ReturnType<Act> {
  if (!fitsWindow(ui, screen)) return pressWhileHidden(ui, key);
  return partsOf(screen.kind).press(ui, screen, pressOf(ui, key));
}

/** What a quiz is showing. A key that changes this must not act again before that has been seen. */
function stepOfQuiz(screen: Screen | undefined): object | undefined {
  if (screen?.kind === 'quiz') return screen.turned ?? screen.quiz;
  return screen?.kind === 'menu' && screen.menu.name === 'quizEnd' ? screen.menu : undefined;
}

/** Sends each key to the screen that is showing. No key waits for a render. */
export function createKeyHandler(ui: Ui, terminal: TerminalControls): KeyHandler {
  function route(key: Key): void | Promise<void> {
    const screen = ui.nav.screen();
    if (key.name === 'escape' && ui.nav.store.getState().progress) return ui.nav.stopWaiting();
    switch (commandFor('everywhere', key, ui.nav.wording().t)) {
      case 'interrupt':
        return ui.nav.quit();
      case 'suspend':
        return terminal.suspend();
      case 'redraw':
        return terminal.repaint();
      case 'speak':
        return switchToSpeech(ui.nav);
      case undefined:
        return screen && pressOn(ui, screen, key);
    }
  }
  const repeats = createRepeatGuard<string>(ui.nav.host.clock);

  return (key) => {
    if (repeats.isRepeat(key.name)) return undefined;
    repeats.forget();
    const before = stepOfQuiz(ui.nav.screen());
    const settle = (): void => {
      if (stepOfQuiz(ui.nav.screen()) !== before) repeats.note(key.name);
      showOrHideGame(ui);
    };
    const working = ui.nav.attempt(() => route(key));
    return working ? working.then(settle) : settle();
  };
}
