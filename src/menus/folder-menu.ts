import { existsSync, readdirSync } from 'node:fs';
import { homedir } from 'node:os';
import { dirname, isAbsolute, join, resolve } from 'node:path';
import { asRemembered } from '../lists/remembered-lists.js';
import type { Act, Navigation } from '../navigation/navigation.js';
import { type FolderEntry, type Menu, menuScreen, type Screen } from '../navigation/screens.js';
import { parsePath } from '../parsing/setup.js';
import { picturesBelow, picturesIn } from '../pictures/folder.js';
import { failedOn, isFolder } from '../system/read-file.js';
import { safeLine } from '../text/safe-text.js';
import { openOwnDeck } from './choose-deck.js';
import type { MenuContent, MenuInputs } from './items.js';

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

export function folderScreen(path: string, isForPictures = false): Screen {
  const entries = entriesOf(path).filter((entry) => entry.isFolder || !isForPictures);
  const pictures = picturesIn(path).length || picturesBelow(path, 1).length;
  const drives = isRoot(path) ? otherDrives(path) : [];
  return menuScreen({ name: 'folder', path, entries, pictures, drives, isForPictures });
}

/** A folder with pictures and no lists is a deck, and any other is looked into. */
export async function openPath(nav: Navigation, given: string): Promise<void> {
  const settings = nav.host.settings.getState();
  const path = asRemembered(settings, given);
  if (!isFolder(path)) return openOwnDeck(nav, path);
  const isRemembered = settings.lists.some(({ deck }) => deck === path);
  const hasLists = entriesOf(path).some((entry) => !entry.isFolder);
  const isDeck = isRemembered || (picturesIn(path).length > 0 && !hasLists);
  return isDeck ? openOwnDeck(nav, path) : nav.push(folderScreen(path));
}

/** A list or a folder that is dropped on a menu is opened. Other pasted text is not. */
export function openDropped(nav: Navigation, text: string): ReturnType<Act> {
  const path = text.trim() && parsePath(text, nav.wording().t);
  if (!path || !/[/\\]/.test(text) || !existsSync(path)) return;
  return openPath(nav, path);
}

/** Starts beside the folder that was played last, or else where most systems keep them. */
export function browseForPictures(nav: Navigation): void {
  const last = nav.host.settings.getState().lists.find((choice) => choice.isFolder);
  const usual = last ? dirname(last.deck) : join(homedir(), 'Pictures');
  nav.push(folderScreen(isFolder(usual) ? usual : resolve(), true));
}

export function folderMenu(
  { path, entries, pictures, drives, isForPictures }: Extract<Menu, { name: 'folder' }>,
  { nav, t }: MenuInputs,
): MenuContent {
  const goTo = (folder: string) => (): void => nav.replace(folderScreen(folder, isForPictures));
  const items = entries.map(({ name, isFolder }) => ({
    label: safeLine(name),
    value: isFolder ? t.lists.folder : undefined,
    choose: isFolder ? goTo(join(path, name)) : () => openPath(nav, join(path, name)),
  }));
  const play = {
    label: t.files.useThese,
    value: `${pictures}`,
    deck: { deck: path, isFolder: true } as const,
    choose: () => openOwnDeck(nav, path),
  };
  const waysOut = isRoot(path)
    ? drives.map((drive) => ({ label: drive, choose: goTo(drive) }))
    : [{ label: t.lists.up, choose: goTo(dirname(path)) }];
  const all = [...(pictures > 0 ? [play] : []), ...items, ...waysOut];
  const title = isForPictures
    ? t.plain.setting(t.menu.ownPictures, safeLine(path))
    : safeLine(path);
  return { title, items: all.map((item) => ({ ...item, about: t.lists.orTypePath })) };
}
