import { mainMenu } from '../menus/main-menu.js';
import type { Act } from '../screens.js';
import type { Ui } from '../ui.js';

/** The way from a game to the menu. A debug game has none, so no menu game is ever unsaved. */
export function menuAction(ui: Ui): { menu?: Act } {
  if (ui.host.debug) return {};
  return {
    async menu() {
      await ui.host.leave();
      ui.reset(mainMenu(ui));
    },
  };
}
