import { existsSync, readdirSync, statSync } from 'node:fs';
import { dirname, join, resolve } from 'node:path';
import { withHelp } from '../engine/seats.js';
import { deckName } from '../messages/game.js';
import type { Navigation } from '../navigation/navigation.js';
import {
  entryScreen,
  type FolderEntry,
  type ListUse,
  type Menu,
  menuScreen,
  type Screen,
} from '../navigation/screens.js';
import { openList, showPreview } from '../navigation/start.js';
import { causeOf } from '../problem.js';
import { newListPath } from '../saves/typed-lists.js';
import { unusable } from '../system/read-file.js';
import { safeLine } from '../text/safe-text.js';
import type { MenuContent, MenuInputs } from './items.js';
import { chosenPerson, rulesFor, whoPlays } from './solo-menus.js';

const listsOffered = 8;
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
    throw unusable(path, causeOf(error));
  }
}

function isFolder(path: string): boolean {
  return existsSync(path) && statSync(path).isDirectory();
}

function folderScreen(path: string, use: ListUse): Screen {
  return menuScreen({ name: 'folder', path, entries: entriesOf(path), use });
}

/** A list that is picked in the menu is always shown before it is played. */
export async function openPath(nav: Navigation, path: string, use: ListUse): Promise<void> {
  if (isFolder(path)) nav.push(folderScreen(path, use));
  else showPreview(nav, await openList(nav, path), use);
}

export function folderMenu(
  { path, entries, use }: Extract<Menu, { name: 'folder' }>,
  { nav, t }: MenuInputs,
): MenuContent {
  const goTo = (folder: string) => (): void => nav.replace(folderScreen(folder, use));
  const items = entries.map(({ name, isFolder }) => ({
    label: safeLine(name),
    value: isFolder ? t.lists.folder : undefined,
    choose: isFolder ? goTo(join(path, name)) : () => openPath(nav, join(path, name), use),
  }));
  return {
    title: safeLine(path),
    items: [...items, { label: t.lists.up, choose: goTo(dirname(path)) }],
  };
}

export function listsMenu(purpose: 'learn' | 'setup', inputs: MenuInputs): MenuContent {
  const { nav, settings, wording, t } = inputs;
  // Hinted matches do not count as learning, so help is off.
  const use =
    purpose === 'setup'
      ? purpose
      : { rules: rulesFor([withHelp(chosenPerson(settings), false)], settings) };
  const example = join(nav.installFolder, 'examples', 'french.csv');
  const paths = new Set([
    ...settings.lists.slice(0, listsOffered).map(({ deck }) => deck),
    example,
  ]);
  const items = [
    ...[...paths].map((path) => ({
      label: deckName(path, wording),
      value: path === example ? t.lists.example : undefined,
      about: path === example ? undefined : safeLine(dirname(path)),
      choose: () => openPath(nav, path, use),
    })),
    { label: t.lists.browse, about: t.lists.formats, choose: () => openPath(nav, resolve(), use) },
    {
      label: t.lists.path,
      about: t.lists.typePath,
      choose: () => nav.push(entryScreen({ name: 'path', use })),
    },
    {
      label: t.lists.type,
      about: t.lists.aboutTyping,
      choose: () =>
        nav.push(
          entryScreen({
            name: 'pairs',
            path: newListPath(nav.host.home, nav.host.clock.now()),
            pairs: [],
            use,
          }),
        ),
    },
  ];
  return { title: t.menu.lists, items: use === 'setup' ? items : [...items, whoPlays(inputs)] };
}
