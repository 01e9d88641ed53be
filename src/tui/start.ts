import type { Cancel } from '../store/clock.js';
import type { Opening } from '../store/host.js';
import { followGame } from './follow-game.js';
import { createKeyHandler, type KeyHandler, type TerminalControls } from './input/keys.js';
import { mainMenu } from './menus/main-menu.js';
import { showNotices } from './notice-board.js';
import { gameScreen, replayScreen } from './open.js';
import type { Screen } from './screens.js';
import { createUi, type Ui, type UiOptions } from './ui.js';

export interface RunningUi {
  readonly ui: Ui;
  readonly press: KeyHandler;
  readonly stop: Cancel;
}

function firstScreen(ui: Ui, opening: Opening): Screen {
  if (opening === 'menu') return mainMenu(ui);
  return 'round' in opening ? gameScreen(opening.round) : replayScreen(ui, opening.replay);
}

/** The whole full-screen game but for the terminal: keys go in, and `App` draws what comes out. */
export function startUi(
  opening: Opening,
  options: UiOptions,
  controls: TerminalControls,
): RunningUi {
  const ui = createUi(options);
  ui.reset(firstScreen(ui, opening));
  const stops = [showNotices(ui), followGame(ui)];
  return {
    ui,
    press: createKeyHandler(ui, controls),
    stop() {
      const { screens } = ui.store.getState();
      for (const screen of screens)
        if (screen.kind === 'replay') screen.store.getState().setPlaying(false);
      stops.forEach((stop) => stop());
    },
  };
}
