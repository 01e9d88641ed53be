import type { Rules } from '../engine/rules.js';
import { openDeck, rememberDeck } from '../games/open-deck.js';
import type { Plan } from '../games/plan.js';
import { isWordList } from '../lists/word-list.js';
import { tellIfSmaller } from '../navigation/deck-notices.js';
import type { Navigation } from '../navigation/navigation.js';
import { menuScreen } from '../navigation/screens.js';
import { backToSetup, changeSetup, isSettingUp } from '../navigation/setups.js';
import { startGame } from '../navigation/start.js';

/** While a game is being set up, the deck goes into that setup. Otherwise it is played. */
export async function chooseDeck(nav: Navigation, plan: Plan): Promise<void> {
  if (!isSettingUp(nav)) return startGame(nav, plan);
  const choice = rememberDeck(nav.host, plan.deck);
  if (choice) changeSetup(nav, { deck: choice });
  tellIfSmaller(nav, plan);
  backToSetup(nav);
}

/** A list is always shown before it is played. */
export async function openOwnDeck(nav: Navigation, path: string, rules: Rules): Promise<void> {
  const plan = { rules, deck: await openDeck(nav.host, path) };
  if (isWordList(plan.deck)) nav.push(menuScreen({ name: 'preview', list: plan.deck, plan }));
  else await chooseDeck(nav, plan);
}
