import { at, clamp, range, stepped } from '../../arrays.js';
import { contentOf } from '../../menus/content.js';
import { openDropped } from '../../menus/folder-menu.js';
import { adjustItem, chooseItem, type MenuItem } from '../../menus/items.js';
import { findWords } from '../../menus/my-words.js';
import type { Act } from '../../navigation/navigation.js';
import { entryScreen, type Menu, type ScreenOf } from '../../navigation/screens.js';
import { showHelp } from '../../navigation/setups.js';
import { lettersOf, looseText } from '../../text/letters.js';
import { commandFor, type CommandIn } from '../bindings.js';
import type { Press } from '../parts/clicks.js';
import type { Ui } from '../ui.js';

/** The rows of a menu's screen that are not entries, and one entry kept in view. */
const rowsNotPaged = 5;
const startOfPath = /^[/\\~.]$/;

type MenuKeys = 'menu' | 'longMenu' | 'myWords';

/** In the menus of the player's own files and words, letters find entries. */
export function keysOf({ name }: Menu): MenuKeys {
  if (name === 'words') return 'myWords';
  return name === 'folder' || name === 'corrections' ? 'longMenu' : 'menu';
}

/** The first entry after `index`, going round, that begins with a letter. */
function nextWith(letter: string, items: readonly MenuItem[], index: number): number {
  const wanted = looseText(letter);
  const order = range(items.length).map((step) => stepped(index, step + 1, items.length));
  return order.find((next) => looseText(at(items, next).label).startsWith(wanted)) ?? index;
}

export function pressInMenu(ui: Ui, screen: ScreenOf<'menu'>, press: Press): ReturnType<Act> {
  const { nav } = ui;
  const { items } = contentOf(screen.menu, nav);
  const last = items.length - 1;
  const page = Math.max(1, ui.display.getState().window.rows - rowsNotPaged);
  const mark = (index: number): void => nav.replace({ ...screen, index: clamp(index, 0, last) });

  function choose(index = -1): ReturnType<Act> {
    const item = items[index];
    return item && chooseItem(nav, screen, item, index);
  }

  function find(letter: string): void {
    const { menu } = screen;
    if (menu.name === 'folder' && startOfPath.test(letter)) {
      nav.push(entryScreen({ name: 'path', folder: menu.path }, letter));
    } else mark(nextWith(letter, items, screen.index));
  }

  const keys = keysOf(screen.menu);
  const query = screen.menu.name === 'words' ? screen.menu.query : '';
  function search(text: string): void {
    if (screen.menu.name === 'words') findWords(nav, screen.menu, text.trimStart());
  }

  function back(): void {
    if (query !== '') search('');
    // The main menu has nothing behind it, so this goes to its last entry, Quit.
    else if (screen.menu.name === 'main') mark(last);
    else nav.back();
  }

  const acts: Record<CommandIn<MenuKeys>, Act> = {
    search: () => search(query + (press.text ?? '').replaceAll('\n', ' ')),
    erase: () => search(lettersOf(query).slice(0, -1).join('')),
    previous: () => mark(stepped(screen.index, -1, items.length)),
    next: () => mark(stepped(screen.index, 1, items.length)),
    pageUp: () => mark(screen.index - page),
    pageDown: () => mark(screen.index + page),
    first: () => mark(0),
    last: () => mark(last),
    find: () => find(press.text ?? ''),
    less: () => adjustItem(at(items, screen.index), -1),
    more: () => adjustItem(at(items, screen.index), 1),
    choose: () => choose(press.name === 'click' ? press.target?.item : screen.index),
    back,
    open: () => openDropped(nav, press.text ?? ''),
    help: () => showHelp(nav, keys === 'menu' ? 'game' : keys),
    quit: () => nav.quit(),
  };
  const command = commandFor(keys, press, nav.wording().t);
  return command && acts[command]();
}
