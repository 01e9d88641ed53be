import { existsSync, readdirSync } from 'node:fs';
import { dirname, isAbsolute, join, resolve } from 'node:path';
import type { Rules } from '../engine/rules.js';
import { withHelp } from '../engine/seats.js';
import { asRemembered } from '../lists/remembered-lists.js';
import { typedLists } from '../lists/typed-lists.js';
import { deckName } from '../messages/game.js';
import type { Act, Navigation } from '../navigation/navigation.js';
import {
  entryScreen,
  type FolderEntry,
  type Menu,
  menuScreen,
  type Screen,
} from '../navigation/screens.js';
import { isSettingUp, openSetup } from '../navigation/setups.js';
import { parsePath } from '../parsing/setup.js';
import { picturesIn } from '../pictures/folder.js';
import type { Settings } from '../saves/settings.js';
import { failedOn, isFolder } from '../system/read-file.js';
import { safeLine } from '../text/safe-text.js';
import { openOwnDeck } from './choose-deck.js';
import { pictureWordsEntry } from './deck-menus.js';
import { type MenuContent, type MenuInputs, setting, yesOrNo } from './items.js';
import { chosenPerson, rulesFor, whoPlays } from './solo-menus.js';

const listsOffered = 8;
const driveLetters = 'ABCDEFGHIJKLMNOPQRSTUVWXYZ';
const listEnding = /\.(csv|tsv|tab|txt|md|xlsx)$/i;

function entriesOf(path: string): FolderEntry[] {
  try {
    return readdirSync(path, { withFileTypes: true })
      .map((entry) => ({
        name: entry.name,
        isFolder:
          entry.isDirectory() || (entry.isSymbolicLink() && isFolder(join(path, entry.name))),
      }))
      .filter(({ name, isFolder }) => !name.startsWith('.') && (isFolder || listEnding.test(name)))
      .sort((a, b) => Number(a.isFolder) - Number(b.isFolder) || a.name.localeCompare(b.name));
  } catch (error) {
    throw failedOn(path, error);
  }
}

const isRoot = (path: string): boolean => dirname(path) === path;

/** Only Windows has any. */
function otherDrives(root: string): string[] {
  const drives = [...driveLetters].map((letter) => `${letter}:\\`);
  return drives.filter(
    (drive) => drive !== root.toUpperCase() && isAbsolute(drive) && isFolder(drive),
  );
}

function folderScreen(path: string, rules: Rules): Screen {
  const entries = entriesOf(path);
  const pictures = picturesIn(path).length;
  const drives = isRoot(path) ? otherDrives(path) : [];
  return menuScreen({ name: 'folder', path, entries, pictures, drives, rules });
}

/** A folder with pictures and no lists is a deck, and any other is looked into. */
export async function openPath(nav: Navigation, given: string, rules: Rules): Promise<void> {
  const settings = nav.host.settings.getState();
  const path = asRemembered(settings, given);
  if (!isFolder(path)) return openOwnDeck(nav, path, rules);
  const isRemembered = settings.lists.some(({ deck }) => deck === path);
  const hasLists = entriesOf(path).some((entry) => !entry.isFolder);
  const isDeck = picturesIn(path).length > 0 && (isRemembered || !hasLists);
  return isDeck ? openOwnDeck(nav, path, rules) : nav.push(folderScreen(path, rules));
}

/** Hinted matches do not count as learning, so help is off. */
function learnerRules(settings: Settings): Rules {
  return rulesFor([withHelp(chosenPerson(settings), false)], settings);
}

/** A list or a folder that is dropped on a menu is opened. Other pasted text is not. */
export function openDropped(nav: Navigation, text: string): ReturnType<Act> {
  const path = text.trim() && parsePath(text, nav.wording().t);
  if (!path || !/[/\\]/.test(text) || !existsSync(path)) return;
  const isForTheTable = isSettingUp(nav) || isFolder(path);
  return openPath(
    nav,
    path,
    isForTheTable ? openSetup(nav).rules : learnerRules(nav.host.settings.getState()),
  );
}

export function folderMenu(
  { path, entries, pictures, drives, rules }: Extract<Menu, { name: 'folder' }>,
  { nav, t }: MenuInputs,
): MenuContent {
  const goTo = (folder: string) => (): void => nav.replace(folderScreen(folder, rules));
  const items = entries.map(({ name, isFolder }) => ({
    label: safeLine(name),
    value: isFolder ? t.lists.folder : undefined,
    choose: isFolder ? goTo(join(path, name)) : () => openPath(nav, join(path, name), rules),
  }));
  const play = {
    label: t.files.useThese,
    value: `${pictures}`,
    choose: () => openOwnDeck(nav, path, rules),
  };
  const waysOut = isRoot(path)
    ? drives.map((drive) => ({ label: drive, choose: goTo(drive) }))
    : [{ label: t.lists.up, choose: goTo(dirname(path)) }];
  return { title: safeLine(path), items: [...(pictures > 0 ? [play] : []), ...items, ...waysOut] };
}

export function listsMenu(inputs: MenuInputs): MenuContent {
  const { nav, settings, setup, wording, t } = inputs;
  const rules = isSettingUp(nav) ? setup.rules : learnerRules(settings);
  const example = join(nav.host.installFolder, 'examples', 'french.csv');
  const typed = typedLists(nav.host.home);
  const played = settings.lists.slice(0, listsOffered).map(({ deck }) => deck);
  const paths = new Set([...played, ...typed, example]);
  const items = [
    ...[...paths].map((path) => ({
      label: deckName(path, wording),
      value: path === example ? t.lists.example : undefined,
      about: path === example ? undefined : safeLine(dirname(path)),
      choose: () => openPath(nav, path, rules),
    })),
    {
      label: t.lists.browse,
      about: t.lists.formats,
      choose: () => nav.push(folderScreen(resolve(), rules)),
    },
    {
      label: t.lists.path,
      about: t.lists.typePath,
      choose: () => nav.push(entryScreen({ name: 'path', rules })),
    },
    {
      label: t.lists.type,
      about: t.lists.aboutTyping,
      choose: () => nav.push(entryScreen({ name: 'pairs', path: undefined, pairs: [], rules })),
    },
  ];
  if (isSettingUp(nav)) return { title: t.menu.ownList, items };

  const checks = setting(
    t.check.setting,
    yesOrNo(settings.checks, t, (isOn) => nav.host.remember({ checks: isOn })),
    { about: t.check.aboutSetting },
  );
  const forLearners = [pictureWordsEntry(rules, inputs), whoPlays(inputs), checks];
  return { title: t.menu.lists, items: [...items, ...forLearners] };
}
