import { openDeck, rememberDeck } from '../games/open-deck.js';
import type { Plan } from '../games/plan.js';
import { isWordList, type WordList } from '../lists/word-list.js';
import { tellIfSmaller } from '../navigation/deck-notices.js';
import type { Navigation } from '../navigation/navigation.js';
import { menuScreen, type Screen } from '../navigation/screens.js';
import { changeSetup, isInMenu, openSetup } from '../navigation/setups.js';
import { startGame } from '../navigation/start.js';

/** While a game is being set up, the deck goes into that setup. Otherwise it is played. */
export async function chooseDeck(nav: Navigation, plan: Plan): Promise<void> {
  if (!isInMenu(nav, 'setup')) return startGame(nav, plan);
  const choice = rememberDeck(nav.host, plan.deck);
  if (choice) changeSetup(nav, { deck: choice });
  tellIfSmaller(nav, plan);
  nav.backTo('setup');
}

/** A list is always shown before it is played. Pictures that no setup asked for are the family's. */
export async function openOwnDeck(nav: Navigation, path: string): Promise<void> {
  const deck = await openDeck(nav.host, path);
  if (!isWordList(deck) && !isInMenu(nav, 'setup')) {
    nav.backTo('main');
    nav.push(menuScreen({ name: 'setup', kind: 'family' }));
  }
  const plan = { rules: openSetup(nav).rules, deck, isRemembered: true };
  if (isWordList(deck)) showPreview(nav, deck, plan);
  else await chooseDeck(nav, plan);
}

/** The open screens, without a list's preview and all that was opened from it. */
export function screensUnderPreview(nav: Navigation): readonly Screen[] {
  const screens = nav.screens();
  const open = screens.findIndex(
    (screen) => screen.kind === 'menu' && screen.menu.name === 'preview',
  );
  return open < 0 ? screens : screens.slice(0, open);
}

export function showPreview(nav: Navigation, list: WordList, plan: Plan): void {
  // In one step, since the run ends as soon as no screen is left.
  nav.reset(...screensUnderPreview(nav), menuScreen({ name: 'preview', list, plan }));
}
