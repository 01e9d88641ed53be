import { limits } from '../../config.js';
import { Problem } from '../../problem.js';
import { safeText } from '../../text/safe-text.js';
import { commandFor } from '../bindings.js';
import { itemUnder, menuLayout } from '../menus/layout.js';
import { helpPage } from '../pages/help.js';
import type { EntryScreen, MenuScreen } from '../screens.js';
import type { Key } from '../terminal/key-decoder.js';
import type { Ui } from '../ui.js';

export function pressInMenu(ui: Ui, screen: MenuScreen, key: Key): void | Promise<void> {
  const { settings, window, screens } = ui.store.getState();
  const content = screen.content(settings);
  const { items } = content;
  const highlight = (index: number): void =>
    ui.replace({ ...screen, index: (index + items.length) % items.length });
  switch (commandFor('menu', key)) {
    case 'up':
      return highlight(screen.index - 1);
    case 'down':
      return highlight(screen.index + 1);
    case 'left':
      return items[screen.index]?.adjust?.(-1);
    case 'right':
      return items[screen.index]?.adjust?.(1);
    case 'choose': {
      const index = key.at
        ? itemUnder(menuLayout(content, screen.index, window), key.at)
        : screen.index;
      if (index === undefined) return;
      highlight(index);
      return items[index]?.choose();
    }
    case 'back':
      return screens.length > 1 ? ui.back() : undefined;
    case 'help':
      return ui.push(helpPage(ui, settings.rules, 'game'));
    case 'quit':
      return ui.quit();
    case undefined:
      return;
  }
}

export function pressInEntry(ui: Ui, screen: EntryScreen, key: Key): void | Promise<void> {
  switch (commandFor('entry', key)) {
    case 'type':
      if (screen.text.length >= limits.lineLength) {
        throw new Problem('usage', `A line holds at most ${limits.lineLength} characters.`);
      }
      return ui.replace({ ...screen, text: screen.text + safeText(key.text ?? '') });
    case 'erase':
      return ui.replace({ ...screen, text: [...screen.text].slice(0, -1).join('') });
    case 'clear':
      return ui.replace({ ...screen, text: '' });
    case 'submit':
      return screen.submit(screen.text);
    case 'back':
      return ui.back();
    case undefined:
      return;
  }
}
