import { at } from '../arrays.js';
import type { Navigation } from '../navigation/navigation.js';
import type { Menu } from '../navigation/screens.js';
import { openKind } from '../navigation/setups.js';
import { setupOf } from '../saves/settings.js';
import { folderMenu } from './folder-menu.js';
import { historyMenu, replaysMenu } from './history-menus.js';
import type { MenuContent, MenuInputs, MenuItem } from './items.js';
import { listsMenu } from './lists-menu.js';
import { mainMenu } from './main-menu.js';
import { myWordsMenu } from './my-words.js';
import { playersMenu } from './players-menu.js';
import { previewMenu } from './preview-menu.js';
import { quizEndMenu } from './quiz-menu.js';
import { settingsMenu } from './settings-menu.js';
import { moreMenu, setupMenu } from './setup-menu.js';
import { todayMenu } from './today-menu.js';
import { correctionsMenu } from './typed-list-menu.js';

function optionsMenu(
  { label, question, options = [], others = [] }: MenuItem,
  { nav }: MenuInputs,
): MenuContent {
  const items = options.map((option): MenuItem => ({
    ...option,
    choose() {
      nav.back();
      return option.apply();
    },
  }));
  return { title: label, lines: question ? [question] : [], items: [...items, ...others] };
}

// eslint-disable-next-line complexity -- one case for each menu
function contentFrom(menu: Menu, inputs: MenuInputs): MenuContent {
  switch (menu.name) {
    case 'main':
      return mainMenu(menu, inputs);
    case 'replays':
      return replaysMenu(menu.games, inputs);
    case 'history':
      return historyMenu(menu.stats, inputs);
    case 'setup':
      return setupMenu(menu.kind, inputs);
    case 'players':
      return playersMenu(inputs);
    case 'more':
      return moreMenu(inputs);
    case 'settings':
      return settingsMenu(inputs);
    case 'lists':
      return listsMenu(inputs);
    case 'today':
      return todayMenu(inputs);
    case 'folder':
      return folderMenu(menu, inputs);
    case 'preview':
      return previewMenu(menu, inputs);
    case 'corrections':
      return correctionsMenu(menu.preview, inputs);
    case 'quizEnd':
      return quizEndMenu(menu, inputs);
    case 'words':
      return myWordsMenu(menu, inputs);
    case 'options':
      return optionsMenu(at(contentOf(menu.of, inputs.nav).items, menu.item), inputs);
  }
}

/** These take as long to build as the player's list or folder is long, so a key must not build them again. */
const longMenus: readonly Menu['name'][] = ['words', 'corrections', 'folder', 'preview', 'quizEnd'];
const built = new WeakMap<Menu, { inputs: readonly unknown[]; content: MenuContent }>();

/** What a menu offers, on the full screen and in lines alike. */
export function contentOf(
  menu: Menu,
  nav: Navigation,
  settings = nav.host.settings.getState(),
  wording = nav.wording(),
  due = nav.store.getState().due,
): MenuContent {
  const setup = setupOf(settings, openKind(nav));
  const build = (): MenuContent =>
    contentFrom(menu, { nav, settings, setup, due, wording, t: wording.t });
  if (!longMenus.includes(menu.name)) return build();
  const inputs = [settings, wording, nav.host.notes.revision()];
  const before = built.get(menu);
  if (before?.inputs.every((input, index) => input === inputs[index])) return before.content;
  const content = build();
  built.set(menu, { inputs, content });
  return content;
}
