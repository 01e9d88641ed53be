import { at } from '../arrays.js';
import type { Navigation } from '../navigation/navigation.js';
import type { Menu } from '../navigation/screens.js';
import { openSetup } from '../navigation/setups.js';
import { schoolMenu } from './deck-menus.js';
import { historyMenu, replaysMenu } from './history-menus.js';
import type { MenuContent, MenuInputs, MenuItem } from './items.js';
import { folderMenu, listsMenu } from './lists-menu.js';
import { mainMenu } from './main-menu.js';
import { myWordsMenu } from './my-words.js';
import { playersMenu, seatMenu } from './players-menu.js';
import { previewMenu } from './preview-menu.js';
import { familyMenu, setupMenu } from './setup-menu.js';
import { computerMenu, whoMenu } from './solo-menus.js';
import { correctionsMenu } from './typed-list-menu.js';

function optionsMenu(
  { label, options = [], others = [] }: MenuItem,
  { nav }: MenuInputs,
): MenuContent {
  const items = options.map((option): MenuItem => ({
    ...option,
    choose() {
      nav.back();
      return option.apply();
    },
  }));
  return { title: label, items: [...items, ...others] };
}

// eslint-disable-next-line complexity -- one line for each menu, so that the compiler asks for all
function contentFrom(menu: Menu, inputs: MenuInputs): MenuContent {
  switch (menu.name) {
    case 'main':
      return mainMenu(menu, inputs);
    case 'who':
      return whoMenu(menu.game, inputs);
    case 'computer':
      return computerMenu(inputs);
    case 'replays':
      return replaysMenu(menu.games, inputs);
    case 'history':
      return historyMenu(menu.stats, inputs);
    case 'setup':
      return setupMenu(inputs);
    case 'family':
      return familyMenu(inputs);
    case 'school':
      return schoolMenu(inputs);
    case 'players':
      return playersMenu(inputs);
    case 'seat':
      return seatMenu(menu.seat, inputs);
    case 'lists':
      return listsMenu(inputs);
    case 'folder':
      return folderMenu(menu, inputs);
    case 'preview':
      return previewMenu(menu, inputs);
    case 'corrections':
      return correctionsMenu(menu.preview, inputs);
    case 'words':
      return myWordsMenu(menu, inputs);
    case 'options':
      return optionsMenu(at(contentFrom(menu.of, inputs).items, menu.item), inputs);
  }
}

/** What a menu offers, on the full screen and in lines alike. */
export function contentOf(
  menu: Menu,
  nav: Navigation,
  settings = nav.host.settings.getState(),
  wording = nav.wording(),
): MenuContent {
  const setup = openSetup(nav, settings);
  return contentFrom(menu, { nav, settings, setup, wording, t: wording.t });
}
