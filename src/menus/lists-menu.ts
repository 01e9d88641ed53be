import { dirname, join, resolve } from 'node:path';
import { typedLists } from '../lists/typed-lists.js';
import { deckName } from '../messages/game.js';
import { isInMenu } from '../navigation/setups.js';
import { safeLine } from '../text/safe-text.js';
import { pictureWordsEntry } from './deck-menus.js';
import { folderScreen, openPath } from './folder-menu.js';
import { asking, type MenuContent, type MenuInputs, opening, toggle } from './items.js';
import { whoPlays } from './players-menu.js';
import { sizeSetting } from './setup-menu.js';

const listsOffered = 8;

export function listsMenu(inputs: MenuInputs): MenuContent {
  const { nav, settings, wording, t } = inputs;
  const example = join(nav.host.installFolder, 'examples', 'french.csv');
  const typed = typedLists(nav.host.home);
  const played = settings.lists
    .filter(({ isFolder }) => !isFolder)
    .slice(0, listsOffered)
    .map(({ deck }) => deck);
  const paths = new Set([...played, ...typed, example]);
  const items = [
    ...[...paths].map((path) => ({
      label: deckName(path, wording),
      value: path === example ? t.lists.example : undefined,
      about: path === example ? undefined : safeLine(dirname(path)),
      choose: () => openPath(nav, path),
    })),
    {
      label: t.lists.browse,
      about: t.lists.formats,
      choose: () => nav.push(folderScreen(resolve())),
    },
    {
      label: t.lists.type,
      about: t.lists.aboutTyping,
      choose: asking(nav, { name: 'pairs', path: undefined, pairs: [] }),
    },
  ];
  if (isInMenu(nav, 'setup')) return { title: t.menu.ownList, items };

  const checks = toggle(t.check.setting, settings.checks, t, (isOn) =>
    nav.host.remember({ checks: isOn }),
  );
  const forLearners = [
    pictureWordsEntry(inputs),
    whoPlays(inputs),
    sizeSetting(inputs),
    { ...checks, about: t.check.aboutSetting },
    { label: t.menu.more, choose: opening(nav, { name: 'more' }) },
  ];
  return { title: t.menu.lists, items: [...items, ...forLearners] };
}
