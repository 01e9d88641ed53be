import { openDeck } from '../games/open-deck.js';
import type { Plan } from '../games/plan.js';
import { isWordList } from '../lists/word-list.js';
import { takeUp, tellIfSmaller } from '../navigation/deck-notices.js';
import type { Navigation } from '../navigation/navigation.js';
import { showPreview } from '../navigation/preview.js';
import { menuScreen } from '../navigation/screens.js';
import { changeSetup, isInMenu, openSetup } from '../navigation/setups.js';
import { startSeenGame } from '../navigation/start.js';

/** While a game is being set up, the deck goes into that setup. Otherwise it is played. */
export async function chooseDeck(nav: Navigation, plan: Plan): Promise<void> {
  if (!isInMenu(nav, 'setup')) return startSeenGame(nav, plan);
  const choice = takeUp(nav, plan.deck);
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
  if (isWordList(deck)) showPreview(nav, { list: deck, plan });
  else await chooseDeck(nav, plan);
}
