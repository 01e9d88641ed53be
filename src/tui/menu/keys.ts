import { at, stepped } from '../../arrays.js';
import { contentOf } from '../../menus/content.js';
import { adjustItem, chooseItem } from '../../menus/items.js';
import { openDropped } from '../../menus/lists-menu.js';
import type { Act } from '../../navigation/navigation.js';
import { helpScreen, type ScreenOf } from '../../navigation/screens.js';
import { openSetup } from '../../navigation/setups.js';
import { commandFor } from '../bindings.js';
import type { Press } from '../parts/clicks.js';
import type { Ui } from '../ui.js';

export function pressInMenu(ui: Ui, screen: ScreenOf<'menu'>, press: Press): ReturnType<Act> {
  const { nav } = ui;
  const { items } = contentOf(screen.menu, nav);
  const mark = (index: number): void => nav.replace({ ...screen, index });

  function choose(index = -1): ReturnType<Act> {
    const item = items[index];
    return item && chooseItem(nav, screen, item, index);
  }

  switch (commandFor('menu', press, nav.wording().t)) {
    case 'previous':
      return mark(stepped(screen.index, -1, items.length));
    case 'next':
      return mark(stepped(screen.index, 1, items.length));
    case 'less':
      return adjustItem(at(items, screen.index), -1);
    case 'more':
      return adjustItem(at(items, screen.index), 1);
    case 'choose':
      return choose(press.name === 'click' ? press.target?.item : screen.index);
    case 'back':
      // The main menu has nothing behind it, so this goes to its last entry, Quit.
      return screen.menu.name === 'main' ? mark(items.length - 1) : nav.back();
    case 'open':
      return openDropped(nav, press.text ?? '');
    case 'help':
      return nav.push(helpScreen(openSetup(nav)));
    case 'quit':
      return nav.quit();
    case undefined:
      return;
  }
}
