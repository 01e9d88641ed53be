import type { PageScreen } from '../screens.js';
import type { Ui } from '../ui.js';
import { menuAction } from './to-menu.js';

export function quitPage(ui: Ui): PageScreen {
  return {
    kind: 'page',
    keys: 'quitting',
    title: ui.theme.accent('Quit this game? (y/n)'),
    scroll: 0,
    lines: () => [ui.host.isSaved() ? 'You can resume it later.' : 'It has not been saved.'],
    actions: { quit: ui.quit, ...menuAction(ui) },
  };
}
