import { menuAction } from '../menus/main-menu.js';
import type { PageScreen } from '../screens.js';
import type { Ui } from '../ui.js';

export function quitPage(ui: Ui): PageScreen {
  return {
    kind: 'page',
    keys: 'quitting',
    title: ui.theme.accent('Quit this game? (y/n)'),
    scroll: 0,
    lines: () => (ui.host.isSaving() ? ['You can resume it later.'] : ['It is not being saved.']),
    actions: { quit: ui.quit, ...menuAction(ui) },
  };
}
