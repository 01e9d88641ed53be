import { existsSync, readdirSync } from 'node:fs';
import { dirname, isAbsolute, join, resolve } from 'node:path';
import { withHelp } from '../engine/seats.js';
import { asRemembered, openList } from '../lists/remembered-lists.js';
import { typedLists } from '../lists/typed-lists.js';
import { deckName } from '../messages/game.js';
import type { Act, Navigation } from '../navigation/navigation.js';
import {
  entryScreen,
  type FolderEntry,
  type ListUse,
  type Menu,
  menuScreen,
  type Screen,
  type Start,
} from '../navigation/screens.js';
import { isSettingUp } from '../navigation/setups.js';
import { chooseFolder, showPreview } from '../navigation/start.js';
import { parsePath } from '../parsing/setup.js';
import { picturesIn } from '../pictures/folder.js';
import type { Settings } from '../saves/settings.js';
import { failedOn, isFolder } from '../system/read-file.js';
import { safeLine } from '../text/safe-text.js';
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

function folderScreen(path: string, use: ListUse): Screen {
  const entries = entriesOf(path);
  const pictures = picturesIn(path).length;
  const drives = isRoot(path) ? otherDrives(path) : [];
  return menuScreen({ name: 'folder', path, entries, pictures, drives, use });
}

/** A list is always shown before it is played. A folder with pictures and no lists is played at once. */
export async function openPath(nav: Navigation, given: string, use: ListUse): Promise<void> {
  const path = asRemembered(nav, given);
  if (!isFolder(path)) return showPreview(nav, await openList(nav, path), use);
  const isRemembered = nav.settings().lists.some(({ deck }) => deck === path);
  const hasLists = entriesOf(path).some((entry) => !entry.isFolder);
  const isDeck = picturesIn(path).length > 0 && (isRemembered || !hasLists);
  return isDeck ? chooseFolder(nav, path, use) : nav.push(folderScreen(path, use));
}

/** Hinted matches do not count as learning, so help is off. */
function learnerStart(settings: Settings): Start {
  return { rules: rulesFor([withHelp(chosenPerson(settings), false)], settings) };
}

/** A list or a folder that is dropped on a menu is opened. Other pasted text is not. */
export function openDropped(nav: Navigation, text: string): ReturnType<Act> {
  const path = text.trim() && parsePath(text, nav.wording().t);
  if (!path || !/[/\\]/.test(text) || !existsSync(path)) return;
  if (isSettingUp(nav)) return openPath(nav, path, 'setup');
  const settings = nav.settings();
  return openPath(nav, path, isFolder(path) ? { rules: settings.rules } : learnerStart(settings));
}

export function folderMenu(
  { path, entries, pictures, drives, use }: Extract<Menu, { name: 'folder' }>,
  { nav, t }: MenuInputs,
): MenuContent {
  const goTo = (folder: string) => (): void => nav.replace(folderScreen(folder, use));
  const items = entries.map(({ name, isFolder }) => ({
    label: safeLine(name),
    value: isFolder ? t.lists.folder : undefined,
    choose: isFolder ? goTo(join(path, name)) : () => openPath(nav, join(path, name), use),
  }));
  const play = {
    label: t.files.useThese,
    value: `${pictures}`,
    choose: () => chooseFolder(nav, path, use),
  };
  const waysOut = isRoot(path)
    ? drives.map((drive) => ({ label: drive, choose: goTo(drive) }))
    : [{ label: t.lists.up, choose: goTo(dirname(path)) }];
  return { title: safeLine(path), items: [...(pictures > 0 ? [play] : []), ...items, ...waysOut] };
}

export function listsMenu(purpose: 'learn' | 'setup', inputs: MenuInputs): MenuContent {
  const { nav, settings, wording, t } = inputs;
  const use = purpose === 'setup' ? purpose : learnerStart(settings);
  const example = join(nav.installFolder, 'examples', 'french.csv');
  const typed = typedLists(nav.host.home);
  const played = settings.lists.slice(0, listsOffered).map(({ deck }) => deck);
  const paths = new Set([...played, ...typed, example]);
  const items = [
    ...[...paths].map((path) => ({
      label: deckName(path, wording),
      value: path === example ? t.lists.example : undefined,
      about: path === example ? undefined : safeLine(dirname(path)),
      choose: () => openPath(nav, path, use),
    })),
    {
      label: t.lists.browse,
      about: t.lists.formats,
      choose: () => nav.push(folderScreen(resolve(), use)),
    },
    {
      label: t.lists.path,
      about: t.lists.typePath,
      choose: () => nav.push(entryScreen({ name: 'path', use })),
    },
    {
      label: t.lists.type,
      about: t.lists.aboutTyping,
      choose: () => nav.push(entryScreen({ name: 'pairs', path: undefined, pairs: [], use })),
    },
  ];
  if (use === 'setup') return { title: t.menu.ownList, items };

  const checks = setting(
    t.check.setting,
    yesOrNo(settings.checks, t, (isOn) => nav.remember({ checks: isOn })),
    { about: t.check.aboutSetting },
  );
  const forLearners = [pictureWordsEntry(use, inputs), whoPlays(inputs), checks];
  return { title: t.menu.lists, items: [...items, ...forLearners] };
}
