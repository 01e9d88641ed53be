import { dirname } from 'node:path';
import { sum } from '../arrays.js';
import { type DueList, dueLists } from '../games/due.js';
import { openDeck } from '../games/open-deck.js';
import { isWordList } from '../lists/word-list.js';
import { deckName, seatName } from '../messages/game.js';
import type { Wording } from '../messages/wording.js';
import type { Navigation } from '../navigation/navigation.js';
import { startQuiz } from '../navigation/quiz.js';
import { type Menu, menuScreen } from '../navigation/screens.js';
import { setupOf } from '../saves/settings.js';
import { safeLine } from '../text/safe-text.js';
import type { MenuContent, MenuInputs, MenuItem } from './items.js';

// The way from the main menu to the words that are due.

/** A front end calls this as it shows a menu. One that tells what is due then has that counted anew. */
export async function countDueFor(nav: Navigation, menu: Menu): Promise<void> {
  const tellsOfDue = menu.name === 'today' || (menu.name === 'main' && menu.hasLists);
  if (tellsOfDue) nav.setDue(await dueLists(nav.host));
}

async function startToday(nav: Navigation, { person, path }: DueList): Promise<void> {
  const deck = await openDeck(nav.host, path);
  const { rules } = setupOf(nav.host.settings.getState(), 'words');
  const plan = { rules: { ...rules, seats: [{ name: person }] }, deck };
  if (isWordList(deck)) await startQuiz(nav, deck, plan, { kind: 'today' });
}

/** How many are due for each person, or else how many new ones are waiting. */
function summary(lists: readonly DueList[], wording: Wording): string {
  const say = wording.t.today;
  const people = [...new Set(lists.map(({ person }) => person))];
  const totals = (count: 'due' | 'unmet'): string[] =>
    people.flatMap((name) => {
      const total = sum(lists.filter(({ person }) => person === name).map((list) => list[count]));
      return total > 0 ? say[count](total, seatName({ name }, wording)) : [];
    });
  return totals('due').join(', ') || totals('unmet').join(', ') || say.nothing;
}

export function todayEntry({ nav, due, wording, t }: MenuInputs): MenuItem {
  async function choose(): Promise<void> {
    const lists = await dueLists(nav.host);
    nav.setDue(lists);
    const pressing = lists.filter((list) => list.due > 0);
    const [only, another] = pressing.length > 0 ? pressing : lists;
    if (only && !another) return startToday(nav, only);
    nav.push(menuScreen({ name: only ? 'today' : 'lists' }));
  }
  const value = due && summary(due, wording);
  return { label: t.today.title, value, about: value, choose };
}

export function todayMenu({ nav, due = [], wording, t }: MenuInputs): MenuContent {
  const items = due.map((list) => ({
    label: deckName(list.path, wording),
    value: summary([list], wording),
    keepsValue: true,
    about: safeLine(dirname(list.path)),
    choose: () => startToday(nav, list),
  }));
  return {
    title: t.today.title,
    items: [...items, { label: t.menu.done, choose: () => nav.back() }],
  };
}
