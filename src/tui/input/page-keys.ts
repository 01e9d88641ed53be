import { commandFor } from '../bindings.js';
import { pageLayout } from '../pages/layout.js';
import type { PageScreen } from '../screens.js';
import type { Key } from '../terminal/key-decoder.js';
import type { Ui } from '../ui.js';

export function pressInPage(ui: Ui, page: PageScreen, key: Key): void | Promise<void> {
  const command = commandFor(page.keys, key);
  const scrollBy = (distance: (room: number) => number): void => {
    const { scroll, room } = pageLayout(page, ui.store.getState().window);
    ui.replace({ ...page, scroll: scroll + distance(room) });
  };
  switch (command) {
    case 'up':
      return scrollBy(() => -1);
    case 'down':
      return scrollBy(() => 1);
    case 'page-up':
      return scrollBy((room) => -room);
    case 'page-down':
      return scrollBy((room) => room);
    case 'back':
      return ui.back();
    default:
      return command && page.actions?.[command]?.();
  }
}
